// How a run's time is shared out. Milliseconds throughout.

import type { Plan } from './measure/trial.js';
import { sum } from './statistics.js';

export interface Size {
  /** Cells to time or count. */
  readonly cells: number;
  /** Those of them that a verdict rests on. */
  readonly decisive: number;
}

/** A quick run is promised in 60 s, and of one experiment in 20 s. The rest is for loading and for overruns. */
const QUICK_TOTAL = 52_000;
const QUICK_EACH = 14_000;

// Many short batches beat a few long ones: most then fit between two interruptions, and the median ignores the rest.
const QUICK = { rounds: 61, longestBatch: 2 };
const THOROUGH = { rounds: 201, longestBatch: 3 };

/** The most that one experiment can use, which is less than its share when it has few cells. */
function appetite({ cells }: Size, quick: boolean): number {
  return quick ? Math.min(QUICK_EACH, 1500 + 200 * cells) : 5000 + Math.min(750 * cells, 20_000 + 250 * cells);
}

export function totalBudget(sizes: readonly Size[], quick: boolean): number {
  const wanted = sum(sizes.map((size) => appetite(size, quick)));
  return quick ? Math.min(QUICK_TOTAL, wanted) : wanted;
}

/** The plan for the first of the experiments still to run. Time that earlier ones left over goes to the later. */
export function planNext(sizes: readonly Size[], quick: boolean, now: number, end: number): Omit<Plan, 'simd'> {
  if (!quick) {
    return { ...THOROUGH, deadline: now + appetite(sizes[0], false), lastCall: Infinity, lastDecisiveCall: Infinity };
  }
  const share = (weight: (size: Size) => number): number => ((end - now) * weight(sizes[0])) / sum(sizes.map(weight));
  const fair = Math.min(
    appetite(sizes[0], true),
    share(({ cells, decisive }) => 10 + cells + decisive),
  );
  // On a slow device the verdicts may take what later experiments would have spent on their other cells.
  const forVerdicts = share(({ decisive }) => 1 + decisive);
  return {
    ...QUICK,
    deadline: now + fair,
    lastCall: now + 0.9 * fair,
    lastDecisiveCall: now + Math.max(fair, forVerdicts),
  };
}
