import { useState } from 'preact/hooks';
import outlines from 'virtual:outlines';
import { claimIn, definitionsIn, type Outline } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { includes, isAbridged, rulingOf } from '../../bench/results/states.js';
import { toCsv, toJson } from '../../bench/results/write.js';
import { listed } from '../../bench/units.js';
import { accountOf } from '../../bench/wording/account.js';
import { answersOf } from '../../bench/wording/conclusions.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { focusOn } from '../parts/basics.js';
import { Form, TextField } from '../parts/controls.js';
import { later } from '../parts/later.js';
import { Tally } from '../parts/verdicts.js';
import { ORIGINS, runFacts, runName } from '../parts/words.js';
import { RaceAgain } from '../results/races.js';
import { live, stopRun } from '../state/measuring.js';
import { isUnsaved, remove, rename, type Entry } from '../state/runs.js';
import { runnable } from '../state/shown.js';

const Share = later(async () => (await import('./share.js')).Share);

const MAX_NAME = 80;

/** The id of the heading that gets the keyboard focus when a run is deleted. */
export const LIST_HEADING = 'kept-runs';

function download(run: Run, kind: 'json' | 'csv'): void {
  const blob =
    kind === 'json'
      ? new Blob([toJson(run)], { type: 'application/json' })
      : new Blob([toCsv(run)], { type: 'text/csv' });
  const title = Array.from(run.name?.trim() || run.device.engine)
    .slice(0, 40)
    .join('');
  const name = `fieldcurve ${title} ${run.date?.slice(0, 16) ?? ''}`.trim().replace(/[^\p{L}\p{M}\p{N}]+/gu, '-');
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: `${name}.${kind}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function Rename({ entry, id, close }: { entry: Entry; id: string; close: () => void }) {
  const [name, setName] = useState(entry.run.name ?? '');
  const save = (): void => {
    void rename(entry, name.trim());
    close();
  };
  return (
    <Form onSubmit={save}>
      <TextField id={id} label="Name of the run" value={name} onChange={setName} maxLength={MAX_NAME} />
      <button>Save</button>
    </Form>
  );
}

function Delete({ entry, id, close }: { entry: Entry; id: string; close: () => void }) {
  const confirm = (): void => {
    if (live.value?.entry === entry.id) stopRun();
    void remove(entry);
    focusOn(LIST_HEADING);
  };
  return (
    <div class="actions compact">
      <span role="alert">Delete this run for good?</span>
      <button onClick={confirm}>Yes, delete</button>
      <button id={id} onClick={close}>
        Keep it
      </button>
    </div>
  );
}

type Panel = 'Share link' | 'Rename' | 'Delete';

/** Who raced and who won, which is all that tells two races apart. */
function RaceFacts({ outline, run }: { outline: Outline; run: Run }) {
  const names = definitionsIn(run, outline.id).map(({ name }) => labelsOf(outline)(name));
  return (
    <>
      <p class="small">Raced: {listed(names)}.</p>
      <p>{answersOf(accountOf(outline, run))}</p>
    </>
  );
}

interface Props {
  entry: Entry;
  tick?: { isChosen: boolean; toggle: () => void };
  /** Set when the race's entrants and result are already shown above the card. */
  isUnderItsRace?: boolean;
}

export function RunCard({ entry, tick, isUnderItsRace }: Props) {
  const { id, run, origin } = entry;
  const [panel, setPanel] = useState<Panel>();
  const idOf = (part: string): string => `${id}-${part.replace(' ', '-')}`;
  const close = (): void => {
    setPanel(undefined);
    if (panel) focusOn(idOf(panel));
  };
  const opener = (name: Panel, look?: string) => {
    const open = (): void => {
      setPanel(name);
      focusOn(idOf('panel'));
    };
    return (
      <button id={idOf(name)} class={look} aria-expanded={panel === name} onClick={panel === name ? close : open}>
        {name}
      </button>
    );
  };
  const covered = outlines.filter((outline) => includes(run, outline.id));
  const results = covered.flatMap(({ claims }) => claims.map((claim) => claimIn(run, claim.id)));
  const race = !isUnderItsRace && covered.find((outline) => outline.id === 'race');
  const isWhole = runnable.every((outline) => covered.includes(outline));
  const contents = isWhole ? 'every experiment' : covered.map(({ title }) => title).join(', ') || 'no known experiment';

  return (
    <li class="card run" data-origin={origin} onKeyDown={({ key }) => key === 'Escape' && close()}>
      <div class="row">
        <p class="kicker">
          {origin === 'link' && isAbridged(run) ? 'From a short link' : ORIGINS[origin]}
          {isUnsaved(entry) && <span class="unsteady"> · not saved</span>}
        </p>
        {tick && (
          <label class="check">
            <input type="checkbox" checked={tick.isChosen} onChange={tick.toggle} />
            Compare
          </label>
        )}
      </div>
      <h3>{runName(run)}</h3>
      <p class="small">
        {runFacts(run)} · {isAbridged(run) && 'verdicts of '}
        {contents}
      </p>
      {race && <RaceFacts outline={race} run={run} />}
      {results.some(Boolean) && <Tally rulings={results.map((result) => result && rulingOf(result))} />}
      <div class="actions compact">
        <a class="button" href={`#/run/${id}`}>
          Open
        </a>
        {race && <RaceAgain run={run} />}
        {opener('Share link')}
        <button onClick={() => download(run, 'json')}>JSON</button>
        <button onClick={() => download(run, 'csv')}>CSV</button>
        {origin !== 'recorded' && [opener('Rename', 'quiet'), opener('Delete', 'quiet')]}
      </div>
      {panel === 'Share link' && <Share run={run} />}
      {panel === 'Rename' && <Rename entry={entry} id={idOf('panel')} close={close} />}
      {panel === 'Delete' && <Delete entry={entry} id={idOf('panel')} close={close} />}
    </li>
  );
}
