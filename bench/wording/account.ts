// Everything that one run says about one experiment. The page and the command show this, and draw no conclusions of
// their own.

import { once } from '../../ts/runtime/once.js';
import { inWordsOf, sheetsOf, type Outline, type Sheet } from '../results/layout.js';
import type { Run } from '../results/run.js';
import { stageOf, type Stage } from '../results/states.js';
import { raceAccountsOf, type RaceAccount } from './races.js';
import { claimAccountsOf, type ClaimAccount } from './rulings.js';

export interface Account {
  /** With the titles and notes that applied when the run was measured. */
  readonly outline: Outline;
  readonly run: Run | undefined;
  readonly stage: Stage;
  readonly sheets: readonly Sheet[];
  /** Those that have a result. */
  readonly races: readonly RaceAccount[];
  /** Every one, judged or not. */
  readonly claims: readonly ClaimAccount[];
}

/** While an experiment is being measured its figures may be drawn, but nothing is decided. */
export function accountOf(current: Outline, run: Run | undefined, isMeasuring = false): Account {
  const outline = inWordsOf(run, current);
  const stage = stageOf(run, outline.id, isMeasuring);
  const decided = stage === 'measuring' ? undefined : run;
  // Most callers want only the verdicts, and laying the tables out goes through every result.
  const sheets = once(() => sheetsOf(outline, run));
  return {
    outline,
    run,
    stage,
    get sheets() {
      return sheets();
    },
    races: decided ? raceAccountsOf(outline, decided, stage) : [],
    claims: claimAccountsOf(outline, decided, stage),
  };
}
