// Sums, powers and evaluation on vectors.
import { gather, zeros, type Blocks, type VectorSpace } from './blocks.js';
import type { ElementCalls } from './element.js';
import { fill, pack, unpack } from './packing.js';
import { areasOf, copyIn, copyOut, inRuns, produce } from './runs.js';

/** Σ vector[i], or with `weights` Σ vector[i]·weights[i]. */
export function sum({ add }: ElementCalls, vector: Blocks, weights?: Blocks): bigint {
  const areas = areasOf(vector.space);
  const { instance, a, b, c } = areas;
  const totals = zeros(vector.space, instance.lanes);
  copyIn(areas, c, totals, 0, 1);
  inRuns(areas, vector, (first, count, elements) => {
    copyIn(areas, a, vector, first, count);
    if (weights) {
      copyIn(areas, b, weights, first, count);
      instance.call.vector_mul(a, a, b, count);
    }
    instance.call.vector_sum(c, a, elements);
  });
  copyOut(areas, c, totals, 0, 1);
  return unpack(totals).reduce((total, lane) => add(total, lane));
}

/** 1, x, x² and so on. */
export function powers({ mul }: ElementCalls, space: VectorSpace, x: bigint, length: number): Blocks {
  // The first two blocks start two independent chains of products. Each step multiplies both by x^(2·lanes).
  const start = [1n];
  while (start.length <= 2 * space.lanes) start.push(mul(start[start.length - 1], x));
  const seeds = pack(space, start);
  const areas = areasOf(space);
  const { instance, a, b, most } = areas;
  fill(areas, b, start[2 * space.lanes], 1);
  copyIn(areas, a, seeds, 0, 2);
  const runs = { ...areas, most: most - 2 };
  const next = a + runs.most * space.blockBytes;
  return produce(runs, space, length, (first, count) => {
    if (first > 0) instance.bytes.copyWithin(a, next, next + 2 * space.blockBytes);
    instance.call.vector_extend_powers(a, b, count + (count % 2));
  });
}

/** A block for each of `count` elements from `first` on, with that element in every lane. */
function spread(source: Blocks, first: number, count: number): Blocks {
  const { lanes } = source.space;
  return gather(
    source,
    new Uint32Array(count * lanes).map((_, i) => first + Math.floor(i / lanes)),
  );
}

/** Evaluates by Horner's rule, taking as many points and coefficients at a time as fit the module's memory. */
function byHorner(coefficients: Blocks, points: Blocks): Blocks {
  const { space } = points;
  const areas = areasOf(space);
  const { instance, a, b, c, most } = areas;
  return produce(areas, space, points.length, (first, count) => {
    instance.bytes.fill(0, a, a + count * space.blockBytes);
    copyIn(areas, b, points, first, count);
    for (let end = coefficients.length; end > 0; end -= most) {
      const start = Math.max(0, end - most);
      if (space.lanes === 1) copyIn(areas, c, coefficients, start, end - start);
      else copyIn(areas, c, spread(coefficients, start, end - start), 0, end - start);
      instance.call.vector_horner(a, b, count, c, end - start);
    }
  });
}

/** With this many terms or more, it is faster to compute a point's powers as a vector and take a dot product. */
const FEWEST_TERMS_FOR_POWERS = 256;

/** The polynomial's value at each point. */
export function evaluate(calls: ElementCalls, coefficients: Blocks, points: Blocks): Blocks {
  const { space } = points;
  // Horner's rule works across the points, so it would leave most lanes idle on a few.
  if (points.length >= space.lanes || coefficients.length < FEWEST_TERMS_FOR_POWERS)
    return byHorner(coefficients, points);
  const valueAt = (x: bigint): bigint => sum(calls, coefficients, powers(calls, space, x, coefficients.length));
  return pack(space, unpack(points).map(valueAt));
}
