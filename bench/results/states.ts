// The states that an experiment and its verdicts can have in a run. All text and charts are derived from these.

import { isTooWideForATie } from '../ratio.js';
import type { ExperimentRecord, Outcome, Run, Verdict } from './run.js';

/** How much of an experiment there is to show. A short link keeps every verdict and winner, and only some figures. */
export type Stage = 'not run' | 'measuring' | 'abridged' | 'finished';

/** Why something is missing from an experiment at each stage. */
export const ABSENCES = {
  'not run': 'not run',
  measuring: 'still being measured',
  abridged: 'left out of the link',
  finished: 'not measured',
} as const satisfies Record<Stage, string>;

export const recordIn = ({ experiments }: Pick<Run, 'experiments'>, id: string): ExperimentRecord | undefined =>
  experiments.find((record) => record.id === id);

export const hasFigures = (run: Run, id: string): boolean => run.results.some(({ experiment }) => experiment === id);

export const includes = (run: Run, id: string): boolean => recordIn(run, id) !== undefined || hasFigures(run, id);

/** Whether it came by a short link. */
export const isAbridged = ({ experiments }: Run): boolean => experiments.some(({ abridged }) => abridged);

export function stageOf(run: Run | undefined, id: string, isMeasuring: boolean): Stage {
  if (isMeasuring) return 'measuring';
  if (!run || !includes(run, id)) return 'not run';
  return recordIn(run, id)?.abridged ? 'abridged' : 'finished';
}

/**
 * A verdict as it is shown. "Too close" tells the reader that the ratio is near its bound. A wide interval does not
 * show that, so it is called "too noisy" instead.
 */
export type Ruling = Verdict | 'too noisy';

export const rulingOf = ({ verdict, now, deciding, noisy }: Outcome): Ruling =>
  verdict === 'too close' && (noisy ?? (deciding && now && isTooWideForATie(now))) ? 'too noisy' : verdict;
