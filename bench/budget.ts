// How a run's time is shared out. Milliseconds throughout.

import type { Plan } from './measure/trial.js';
import { sum } from './statistics.js';

export interface Size {
  /** Cells to time or count. */
  readonly cells: number;
  /** Those of them that a verdict rests on. */
  readonly decisive: number;
  /** Milliseconds set aside for it in a quick run, instead of a share by its number of cells. Usually 0. */
  readonly reserved: number;
}

/**
 * A quick run must finish in 60 s, or in 20 s for one experiment. These budgets leave time for loading and overruns.
 */
const QUICK_TOTAL = 52_000;
const QUICK_EACH = 14_000;

// Many short batches beat a few long ones: most then fit between two interruptions, and the median ignores the rest.
const QUICK = { rounds: 61, longestBatch: 2 };
const THOROUGH = { rounds: 201, longestBatch: 3 };

/** The most time that one experiment can use. With few cells, this is less than its share of the total. */
function appetite({ cells, reserved }: Size, quick: boolean): number {
  if (!quick) return 5000 + Math.min(750 * cells, 20_000 + 250 * cells);
  return Math.min(QUICK_EACH, Math.max(reserved, 1500 + 200 * cells));
}

export function totalBudget(sizes: readonly Size[], quick: boolean): number {
  const wanted = sum(sizes.map((size) => appetite(size, quick)));
  return quick ? Math.min(QUICK_TOTAL, wanted) : wanted;
}

/**
 * The first experiment's share of the time that is left. Reserved times are granted first, but together they get at
 * most half while other experiments remain. Those others split the rest by `weight`.
 */
function shareOfFirst(sizes: readonly Size[], left: number, weight: (size: Size) => number): number {
  const [first] = sizes;
  const others = sizes.filter(({ reserved }) => reserved === 0);
  const wanted = sum(sizes.map(({ reserved }) => reserved));
  const granted = others.length > 0 ? Math.min(wanted, left / 2) : left;
  if (first.reserved > 0) return (granted * first.reserved) / wanted;
  return ((left - granted) * weight(first)) / sum(others.map(weight));
}

/** The plan for the first of the experiments still to run. Time that earlier ones left over goes to the later. */
export function planNext(sizes: readonly Size[], quick: boolean, now: number, end: number): Omit<Plan, 'simd'> {
  if (!quick) {
    return { ...THOROUGH, deadline: now + appetite(sizes[0], false), lastCall: Infinity, lastDecisiveCall: Infinity };
  }
  const share = (weight: (size: Size) => number): number => shareOfFirst(sizes, end - now, weight);
  const fair = Math.min(
    appetite(sizes[0], true),
    share(({ cells, decisive }) => 10 + cells + decisive),
  );
  // On a slow device, cells that verdicts need may use time that later experiments would have spent on other cells.
  const forVerdicts = share(({ decisive }) => 1 + decisive);
  return {
    ...QUICK,
    deadline: now + fair,
    lastCall: now + 0.9 * fair,
    lastDecisiveCall: now + Math.max(fair, forVerdicts),
  };
}
