// Running a visitor's race, and its results. It is kept like any other run, and found again by its entrants.

import { known } from '../../bench/known.js';
import { definitionsIn } from '../../bench/results/layout.js';
import { hasFigures } from '../../bench/results/states.js';
import { accountOf } from '../../bench/wording/account.js';
import { answersOf } from '../../bench/wording/conclusions.js';
import { wholeName } from '../../bench/wording/definitions.js';
import { Caveats, Errors, RunButtons } from '../results/frame.js';
import { Races } from '../results/races.js';
import { Measurements } from '../results/sheets.js';
import { RunCard } from '../runs/run-card.js';
import { startRun } from '../state/measuring.js';
import { kept, type Entry } from '../state/runs.js';
import { outlineFor } from '../state/shown.js';
import { explained } from '../teach/terms.js';

export interface Entrant {
  readonly text: string;
  readonly whole: string;
}

const RACE = known(outlineFor('race'));

export function latestRaceOf(entrants: readonly Entrant[]): Entry | undefined {
  return kept.value?.find(({ origin, run }) => {
    const raced = new Set(definitionsIn(run, RACE.id).map(wholeName));
    const isSame = raced.size === entrants.length && entrants.every(({ whole }) => raced.has(whole));
    return origin === 'own' && isSame && hasFigures(run, RACE.id);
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
  const account = accountOf(RACE, run);
  return (
    <div id="own-race">
      <Errors id={RACE.id} run={run} />
      <Caveats id={RACE.id} run={run} />
      {account.races.length > 0 ? <Races account={account} /> : <p class="note">{answersOf(account)}</p>}
      <p class="small prose keeping">{explained(RACE.question)}</p>
      <ul class="runs alone">
        <RunCard key={entry.id} entry={entry} isUnderItsRace />
      </ul>
      <Measurements account={account} device="This device" />
    </div>
  );
}
