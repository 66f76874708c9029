// The gauge of a claim: the judged ratio and its interval on a logarithmic line. Positions on it run from 0 to 1.

import type { Outcome } from '../../bench/results/run.js';
import type { Estimate } from '../../bench/statistics.js';
import { COUNT_TOLERANCE } from '../../bench/verdict.js';

export interface Gauge {
  readonly here: Estimate;
  readonly printed: readonly number[];
  /** Where the claim holds. Absent where the run does not say what the claim asked. */
  readonly needed?: readonly [from: number, to: number];
  /** The claim's bounds, or else 1. */
  readonly ticks: readonly { readonly ratio: number; readonly at: number }[];
}

/** One wild interval must not squash the line, so it shows only this factor each way. */
const REACH = 4;

function boundsOf({ deciding }: Outcome): [number, number] | undefined {
  if (deciding?.near !== undefined) return [1 - COUNT_TOLERANCE, 1 + COUNT_TOLERANCE];
  return deciding && [deciding.factor ?? 1, deciding.atMost ?? Infinity];
}

/** Undefined unless the run has the ratio. */
export function gaugeOf(outcome: Outcome, printed: readonly number[]): Gauge | undefined {
  const { now } = outcome;
  if (!now?.value) return undefined;
  const bounds = boundsOf(outcome);
  const ticks = bounds?.filter(Number.isFinite) ?? [1];
  const ends = [Math.max(now.low, now.value / REACH), Math.min(now.high, now.value * REACH)];
  const logarithms = [...ticks, ...ends, ...printed].filter((ratio) => ratio > 0).map(Math.log);
  const [least, most] = [Math.min(...logarithms), Math.max(...logarithms)];
  const margin = Math.max(0.15 * (most - least), 0.02);
  const placeOf = (ratio: number): number =>
    Math.min(1, Math.max(0, (Math.log(Math.max(ratio, 0)) - least + margin) / (most - least + 2 * margin)));
  return {
    here: { value: placeOf(now.value), low: placeOf(now.low), high: placeOf(now.high) },
    printed: printed.map(placeOf),
    needed: bounds && [placeOf(bounds[0]), placeOf(bounds[1])],
    ticks: ticks.map((ratio) => ({ ratio, at: placeOf(ratio) })),
  };
}
