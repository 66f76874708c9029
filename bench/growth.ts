// How a family's time grows with its field: the slope of a least-squares line, with both axes logarithmic.

import type { Experiment } from './experiment.js';
import { known } from './known.js';
import { deriveReading, type Reading } from './measure/derived.js';
import { RUN_MARGIN, hasEnoughRounds } from './ratio.js';
import type { Growth } from './results/run.js';
import { rounded, sum, type Estimate } from './statistics.js';
import type { Lookup } from './verdict.js';

/**
 * Fits the exponent in each round to get its interval, which is then widened by `RUN_MARGIN` on each time. The interval
 * does not say how well a straight line fits.
 */
export function fitExponent(bits: readonly number[], times: readonly Reading[]): Estimate {
  const middle = sum(bits.map(Math.log)) / bits.length;
  const offsets = bits.map((size) => Math.log(size) - middle);
  const squares = sum(offsets.map((offset) => offset ** 2));
  const slope = (values: readonly number[]): number =>
    sum(values.map((time, i) => offsets[i] * Math.log(time))) / squares;
  const { value, low, high } = deriveReading({ unit: 'ratio', derive: slope }, times);
  const reach = (end: number): number => Math.hypot(end - value, Math.log1p(RUN_MARGIN) / Math.sqrt(squares));
  return rounded({ value, low: value - reach(low), high: value + reach(high) });
}

/** A row gets an exponent only if all its times were measured, in enough rounds. */
export function growthOf({ id: experiment, tables }: Experiment, lookup: Lookup): Growth[] {
  const rows = tables.filter(({ grows }) => grows).flatMap((table) => table.rows.map((row) => ({ table, row })));
  return rows.flatMap(({ table, row }) => {
    const cells = table.cells.filter((cell) => cell.row === row);
    const times = cells.flatMap(({ column }) => lookup([table.id, row, column]) ?? []).filter(hasEnoughRounds);
    if (times.length < cells.length) return [];
    const bits = cells.map(({ subject }) => known(subject).bits);
    return { experiment, table: table.id, row, exponent: fitExponent(bits, times) };
  });
}
