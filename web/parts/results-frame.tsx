// What the summary and each experiment's page share.

import outlines from 'virtual:outlines';
import { caveatsOf, errorsOf } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { missingFeatures } from '../state/features.js';
import { opened, type Entry } from '../state/runs.js';
import { Alert, Tabs } from './basics.js';
import { deviceName, shortName } from './words.js';

export const ORIGINS: Record<Entry['origin'], string> = {
  own: 'Measured here',
  file: 'Imported',
  link: 'From a link',
  recorded: 'Recorded',
};

export function ResultsNav({ current, entry }: { current: string; entry: Entry | undefined }) {
  const links = [['#/', 'Summary'] as const, ...outlines.map(({ id }) => [`#/${id}`, shortName(id)] as const)];
  return (
    <>
      <Tabs label="Experiments" links={links} current={`#/${current}`} />
      {entry && (
        <div class="note row">
          <p>
            <b>{ORIGINS[entry.origin]}:</b> {deviceName(entry.run.device)}
          </p>
          <button onClick={() => opened.set(undefined)}>Back to this device</button>
        </div>
      )}
    </>
  );
}

export function Errors({ id, run }: { id: string; run: Run | undefined }) {
  const errors = run ? errorsOf(id, run) : [];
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
