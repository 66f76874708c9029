// The ratio of two figures, with its uncertainty. Every verdict and every race's winner is decided by this file.

import { deriveReading, type Reading } from './measure/derived.js';
import { MIN_SAMPLES, rounded, type Estimate } from './statistics.js';

/**
 * How much a ratio of times may vary between runs. A single run cannot see this, because it comes from the machine code
 * that the engine generates and from where that code lies in memory.
 */
export const RUN_MARGIN = 0.05;

/** What a ratio of mean counts may change by with another sample of scalars. */
const COUNT_MARGIN = 0.0025;

/** Whether a time has the rounds for a 95% interval. */
export const hasEnoughRounds = ({ samples }: Reading): boolean => !samples || samples.size >= MIN_SAMPLES;

/** Noise and margin are independent, so their squares add. */
export function withMargin({ value, low, high }: Estimate): Estimate {
  const margin = Math.log1p(low < high ? RUN_MARGIN : COUNT_MARGIN);
  const widened = (end: number): number => Math.exp(Math.hypot(Math.log(end / value), margin));
  return rounded({ value, low: value / widened(low), high: value * widened(high) });
}

/** If both readings have their samples, the ratio is taken within each round. */
export const ratioOf = (top: Reading, bottom: Reading): Estimate =>
  withMargin(deriveReading({ unit: 'ratio', derive: ([a, b]) => a / b }, [top, bottom]));

/** An interval that contains 1 counts as a tie only if it is within about ±14%. A wider one is too noisy to call. */
export const isTooWideForATie = ({ low, high }: Estimate): boolean => high > 1.3 * low;

/** Whether a figure would mislead without its interval. */
export const isTooWideToQuote = ({ low, high }: Estimate): boolean => high >= 2 * low;

/**
 * Whether a ratio that was taken round by round is close to the quotient of the two medians. On a busy device it may
 * not be.
 */
export const agreesWithTimes = (ratio: Estimate, top: { value: number }, bottom: { value: number }): boolean =>
  Math.abs(Math.log((ratio.value * bottom.value) / top.value)) <= Math.log1p(RUN_MARGIN);

const MOST_CONTENDERS = 3;

/**
 * The items that may be the fastest, given their intervals, and any that lie between those, fastest first. Empty if
 * there are more than `MOST_CONTENDERS`.
 */
export function contendersAmong<Item>(items: readonly Item[], timeOf: (item: Item) => Estimate): Item[] {
  const sorted = items.toSorted((a, b) => timeOf(a).value - timeOf(b).value);
  const count = 1 + sorted.findLastIndex((item) => ratioOf(timeOf(item), timeOf(sorted[0])).low <= 1);
  return count <= MOST_CONTENDERS ? sorted.slice(0, count) : [];
}
