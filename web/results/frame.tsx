// What the summary and each experiment's page share.

import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Run } from '../../bench/results/run.js';
import { caveatsOf, errorsOf } from '../../bench/wording/caveats.js';
import { leftOutOf } from '../../bench/wording/links.js';
import { Alert, Tabs } from '../parts/basics.js';
import { ORIGINS, runFacts, runName } from '../parts/words.js';
import { wasDeleted } from '../state/deleted.js';
import { missingFeatures } from '../state/features.js';
import { live } from '../state/measuring.js';
import { holderOf, keep } from '../state/runs.js';
import { runnable, titleOf, type Shown } from '../state/shown.js';

export const pageOf = ({ base }: Shown, id: string): string => `#/${base}${id}`;

export const deviceIn = ({ opened }: Shown): string => (opened ? 'That device' : 'This device');

/** A link's run is saved when the link opens, unless the user deleted that run. This button then saves it again. */
function KeepAgain({ run }: { run: Run }) {
  if (!wasDeleted(run) || holderOf({ run, origin: 'link' })) return null;
  return <button onClick={() => void keep(run, 'link')}>Keep it again</button>;
}

export function ResultsNav({ current, shown }: { current: string; shown: Shown }) {
  const { opened, outlines } = shown;
  const links = outlines.map(({ id, title }) => [pageOf(shown, id), title] as const);
  const leftOut = opened && leftOutOf(opened.run, outlines.map(shown.accountOf));
  return (
    <>
      {links.length > 1 && (
        <Tabs label="Experiments" links={[[pageOf(shown, ''), 'Summary'], ...links]} current={pageOf(shown, current)} />
      )}
      {opened && (
        <div class="note row">
          <p>
            <b>{ORIGINS[opened.origin]}:</b> {runName(opened.run)}
            {leftOut && `. ${leftOut}`}
          </p>
          {opened.origin === 'link' && <KeepAgain run={opened.run} />}
          <a href={`#/${runnable.find(({ id }) => id === current)?.id ?? ''}`}>Back to this device</a>
        </div>
      )}
    </>
  );
}

/** Holds the buttons that start a run, or says why there are none. */
export function RunButtons({ children }: { children: ComponentChildren }) {
  const isRunning = live.value !== undefined;
  const [box, wasRunning] = [useRef<HTMLDivElement>(null), useRef(isRunning)];
  useEffect(() => {
    // The Stop button has been removed, and the keyboard focus was lost with it.
    if (wasRunning.current && !isRunning && document.activeElement === document.body)
      box.current?.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    wasRunning.current = isRunning;
  }, [isRunning]);
  return (
    <div class="actions" ref={box}>
      {isRunning ? (
        <p class="small">A run is in progress. Stop it, or let it end, before you start another.</p>
      ) : (
        children
      )}
    </div>
  );
}

export function Source({ run, of }: { run: Run; of?: string }) {
  return (
    <p class="small source">
      {of && <b>{of}: </b>}
      {runName(run)} · {runFacts(run)}
    </p>
  );
}

export function Errors({ id, run }: { id: string; run: Run | undefined }) {
  const errors = run ? errorsOf(id, run).map((error) => `${titleOf(id)}: ${error}`) : [];
  return errors.length === 0 ? null : (
    <Alert>{errors.slice(0, 3).join('\n') + (errors.length > 3 ? `\nAnd ${errors.length - 3} more.` : '')}</Alert>
  );
}

export function Caveats({ id, run }: { id: string; run: Run | undefined }) {
  const caveats = run ? caveatsOf(id, run) : [];
  return caveats.length === 0 ? null : <p class="note caution">{caveats.join(' ')}</p>;
}

export function MissingFeatures() {
  const missing = missingFeatures();
  if (missing.length === 0) return null;
  return (
    <aside class="note" aria-label="Missing features">
      <p>
        <b>
          {isSecureContext
            ? 'This browser lacks some features.'
            : 'This page came over plain HTTP, so the browser withholds some features.'}
        </b>{' '}
        Everything else works.
      </p>
      <ul>
        {missing.map((feature) => (
          <li>{feature}.</li>
        ))}
      </ul>
    </aside>
  );
}
