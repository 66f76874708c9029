export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The fewest samples whose range holds the true median 95 times in 100. */
export const MIN_SAMPLES = 6;

/**
 * The narrowest interval, as a share of the value on each side. More rounds cannot average away what is fixed for a
 * whole run, such as where the code lies in memory.
 */
const MIN_HALF_WIDTH = 0.01;

const ascending = (values: readonly number[]): number[] => [...values].sort((a, b) => a - b);

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(sum(values.map(Math.log)) / values.length);
}

export function median(values: readonly number[]): number {
  const sorted = ascending(values);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A quarter of the values are at least this. */
export const upperQuartile = (values: readonly number[]): number => ascending(values)[Math.floor(0.75 * values.length)];

/** How many of n sorted samples to pass over at each end: the most that leaves a binomial tail of 2.5% or less. */
function samplesOutside(n: number): number {
  let term = 2 ** -n;
  let tail = term;
  let outside = 0;
  for (; outside < n / 2 - 1; outside++) {
    term *= (n - outside) / (outside + 1);
    tail += term;
    if (tail > 0.025) break;
  }
  return outside;
}

/** The median and its 95% interval from order statistics, which assume nothing about the shape of the noise. */
export function estimate(samples: readonly number[]): Estimate {
  const sorted = ascending(samples);
  const value = median(sorted);
  const outside = samplesOutside(sorted.length);
  const margin = Math.abs(value) * MIN_HALF_WIDTH;
  return {
    value,
    low: Math.min(sorted[outside], value - margin),
    high: Math.max(sorted[sorted.length - 1 - outside], value + margin),
  };
}

export function exactly(value: number): Estimate {
  return { value, low: value, high: value };
}

/** To the four digits that a run saves. More would only lengthen its link. */
export function rounded(exact: Estimate): Estimate {
  const [value, low, high] = [exact.value, exact.low, exact.high].map((end) =>
    Number.isInteger(end) ? end : Number(end.toPrecision(4)),
  );
  return { value, low, high };
}

/** Half the interval, as a share of the value. */
export function spread({ value, low, high }: Estimate): number {
  return value === 0 ? 0 : (high - low) / 2 / Math.abs(value);
}

/** An interval wider than this, each way, is unsteady. */
export const UNSTEADY = 0.1;

export const isUnsteady = (figure: Estimate): boolean => spread(figure) > UNSTEADY;
