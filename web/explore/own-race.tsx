// Running a visitor's race, and its results. It is kept like any other run, and found again by its entrants.

import { known } from '../../bench/known.js';
import { definitionsIn } from '../../bench/results/layout.js';
import { wholeName } from '../../bench/wording/definitions.js';
import { Caveats, Errors, RunButtons } from '../results/frame.js';
import { Races, racedIn } from '../results/races.js';
import { Measurements } from '../results/sheets.js';
import { RunCard } from '../runs/run-card.js';
import { startRun } from '../state/measuring.js';
import { kept, type Entry } from '../state/runs.js';
import { includes, outlineFor } from '../state/shown.js';
import { explained } from '../teach/terms.js';

export interface Entrant {
  readonly text: string;
  readonly whole: string;
}

const RACE = known(outlineFor('race'));

export function latestRaceOf(entrants: readonly Entrant[]): Entry | undefined {
  return kept.value?.find(({ origin, run }) => {
    if (origin !== 'own' || !includes(run, RACE.id)) return false;
    const cells = [...run.results, ...run.omitted].filter(({ experiment }) => experiment === RACE.id);
    // A run without definitions is known only by its rows.
    const defined = definitionsIn(run, RACE.id).map(wholeName);
    const rows = new Set(defined.length > 0 && cells.length > 0 ? defined : cells.map(({ row }) => row));
    return rows.size > 0 && rows.size === entrants.length && entrants.every(({ whole }) => rows.has(whole));
  });
}

export function RaceButtons({ entrants, hasRaced }: { entrants: readonly Entrant[]; hasRaced: boolean }) {
  const texts = entrants.map(({ text }) => text);
  return (
    <RunButtons>
      <button class="primary" onClick={() => startRun([RACE.id], true, texts)}>
        {hasRaced ? 'Race again' : 'Race'}
      </button>
      <button onClick={() => startRun([RACE.id], false, texts)}>Thorough race</button>
      <span class="small">A race takes up to 15 seconds, and a thorough one up to a minute.</span>
    </RunButtons>
  );
}

export function OwnRace({ entry }: { entry: Entry }) {
  const { run } = entry;
  return (
    <div id="own-race">
      <Errors id={RACE.id} run={run} />
      <Caveats id={RACE.id} run={run} />
      <Races races={racedIn(RACE, run)} />
      <p class="small prose keeping">{explained(RACE.question)}</p>
      <ul class="runs alone">
        <RunCard key={entry.id} entry={entry} />
      </ul>
      <Measurements outline={RACE} run={run} device="This device" />
    </div>
  );
}
