// Arithmetic on vectors, element by element.
import { blockCount, type Blocks } from './blocks.js';
import { divisionByZero } from './element.js';
import { fill } from './packing.js';
import { areasOf, copyIn, produce } from './runs.js';

/** A vector, or one element that stands for a vector of its copies. */
export type Operand = Blocks | bigint;

export type Combination = `vector_${'add' | 'sub' | 'mul'}`;

/** At least one operand is a vector, and two vectors have one length. */
export function combine(operation: Combination, left: Operand, right: Operand): Blocks {
  const isSwapped = typeof left === 'bigint';
  const [vector, other] = (isSwapped ? [right, left] : [left, right]) as [Blocks, Operand];
  const areas = areasOf(vector.space);
  const { instance, a, b, most } = areas;
  if (typeof other === 'bigint') fill(areas, b, other, Math.min(most, blockCount(vector)));
  return produce(areas, vector.space, vector.length, (first, count) => {
    copyIn(areas, a, vector, first, count);
    if (typeof other !== 'bigint') copyIn(areas, b, other, first, count);
    instance.call[operation](a, isSwapped ? b : a, isSwapped ? a : b, count);
  });
}

export function invert(vector: Blocks): Blocks {
  const areas = areasOf(vector.space);
  const { instance, a, b } = areas;
  return produce(areas, vector.space, vector.length, (first, count, elements) => {
    copyIn(areas, b, vector, first, count);
    const zero = instance.call.vector_invert_var(a, b, elements);
    if (zero >= 0) throw divisionByZero(`Element ${first * instance.lanes + zero} of the vector`);
  });
}
