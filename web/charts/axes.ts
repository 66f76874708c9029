// The axis that carries a chart's figures.

import type { Scale } from 'chart.js';
import type { Unit } from '../../bench/experiment.js';
import type { Estimate } from '../../bench/statistics.js';
import { formatValue } from '../../bench/units.js';

/** One wild interval must not squash the chart, so an axis shows only this factor each way. */
const WIDEST_INTERVAL = 1.5;

export const lowEnd = ({ value, low }: Estimate): number => Math.max(low, value / WIDEST_INTERVAL);
export const highEnd = ({ value, high }: Estimate): number => Math.min(high, value * WIDEST_INTERVAL);

export const tickText = (value: number | string, unit: Unit): string =>
  Number(value) === 0 ? '0' : formatValue(Number(value), unit).replace(/\.0+(?!\d)|(?<=\.\d*[1-9])0+/, '');

/** The finest first. */
const DECADES = [
  [1, 1.2, 1.4, 1.6, 1.8, 2, 2.5, 3, 3.5, 4, 5, 6, 7, 8, 9],
  [1, 1.5, 2, 3, 5, 7],
  [1, 2, 5],
  [1, 3],
  [1],
];
const MOST_TICKS = 6;

export function logarithmicTicks(min: number, max: number): number[] {
  const [first, last] = [min, max].map((end) => Math.floor(Math.log10(end)));
  const powers = Array.from({ length: last - first + 1 }, (_, step) => 10 ** (first + step));
  const choices = DECADES.map((steps) =>
    powers.flatMap((power) => steps.map((step) => step * power)).filter((tick) => tick >= min && tick <= max),
  );
  return choices.find(({ length }) => length <= MOST_TICKS) ?? choices[choices.length - 1];
}

export const fixedTicks = (values: readonly number[]) => ({
  afterBuildTicks: (scale: Scale): void => void (scale.ticks = values.map((value) => ({ value }))),
});

export function logarithmicAxis(estimates: readonly Estimate[]) {
  const above = estimates.filter(({ value }) => value > 0);
  const [min, max] =
    above.length > 0 ? [Math.min(...above.map(lowEnd)) / 1.2, Math.max(...above.map(highEnd)) * 1.2] : [1, 10];
  return { type: 'logarithmic', min, max, ...fixedTicks(logarithmicTicks(min, max)) } as const;
}
