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
