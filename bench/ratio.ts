// How many times one figure is another, and how sure that is. Verdicts and winners both rest on this alone.

import { deriveReading, type Reading } from './measure/derived.js';
import { MIN_SAMPLES, rounded, type Estimate } from './statistics.js';

/** What a ratio of times may change by between runs, unseen by any one run: its machine code, and where that lies. */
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

/** Round by round where both have their rounds. */
export const ratioOf = (top: Reading, bottom: Reading): Estimate =>
  withMargin(deriveReading({ unit: 'ratio', derive: ([a, b]) => a / b }, [top, bottom]));

/** A ratio that may be 1 is a tie only if its interval is narrow, at about ±14%. A wider one says nothing. */
export const isTooWideForATie = ({ low, high }: Estimate): boolean => high > 1.3 * low;

/** Whether a figure would mislead without its interval. */
export const isTooWideToQuote = ({ low, high }: Estimate): boolean => high >= 2 * low;

/** Whether a ratio, taken round by round, is what a reader would get by dividing two medians. On a busy device it is not. */
export const agreesWithTimes = (ratio: Estimate, top: { value: number }, bottom: { value: number }): boolean =>
  Math.abs(Math.log((ratio.value * bottom.value) / top.value)) <= Math.log1p(RUN_MARGIN);

const MOST_CONTENDERS = 3;

/** The fastest few, down to the last whose interval allows it to be the fastest. Empty if that is too many to name. */
export function contendersAmong<Item>(items: readonly Item[], timeOf: (item: Item) => Estimate): Item[] {
  const sorted = items.toSorted((a, b) => timeOf(a).value - timeOf(b).value);
  const count = 1 + sorted.findLastIndex((item) => ratioOf(timeOf(item), timeOf(sorted[0])).low <= 1);
  return count <= MOST_CONTENDERS ? sorted.slice(0, count) : [];
}
