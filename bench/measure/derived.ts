import type { DerivedCell } from '../experiment.js';
import { known } from '../known.js';
import { estimate, type Estimate } from '../statistics.js';
import type { Samples } from './disturbance.js';

export interface Reading extends Estimate {
  /** Its value in each round. Absent from a count, and from a figure that was read from a saved run. */
  readonly samples?: Samples;
}

type Formula = Pick<DerivedCell, 'unit' | 'derive'>;

/** The value and interval of a cell that is worked out from others. */
export function deriveReading(cell: Formula, inputs: readonly Reading[]): Reading {
  const values = inputs.map((input) => input.value);
  const value = cell.derive(values);
  const scaled = (index: number, by: number): number => cell.derive(values.with(index, values[index] * by));

  // Find the inputs that affect the value. In min(a, b) / c, for example, the larger of a and b does not.
  const deciding = inputs.filter((input, index) => input.low < input.high && scaled(index, 1 + 1e-9) !== value);
  const samples = byRound(cell, inputs, deciding);
  if (samples && deciding.length > 1) {
    // Within one round, both sides of a ratio run at the same device speed, so changes in that speed cancel out.
    const paired = estimate([...samples.values()]);
    if (cell.unit === 'ratio') return { ...paired, samples };
    return { value, low: Math.min(value, paired.low), high: Math.max(value, paired.high), samples };
  }

  const rising = inputs.map((_, index) => scaled(index, 1e3) >= scaled(index, 1e-3));
  return {
    value,
    low: Math.min(value, cell.derive(inputs.map((input, index) => (rising[index] ? input.low : input.high)))),
    high: Math.max(value, cell.derive(inputs.map((input, index) => (rising[index] ? input.high : input.low)))),
    samples,
  };
}

function byRound(cell: Formula, inputs: readonly Reading[], deciding: readonly Reading[]): Samples | undefined {
  const rounds = [...(deciding[0]?.samples?.keys() ?? [])].filter((round) =>
    deciding.every((input) => input.samples?.has(round)),
  );
  if (rounds.length === 0) return undefined;
  const valuesIn = (round: number): number[] =>
    inputs.map((input) => (deciding.includes(input) ? known(known(input.samples).get(round)) : input.value));
  return new Map(rounds.map((round) => [round, cell.derive(valuesIn(round))]));
}
