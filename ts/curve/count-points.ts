// Counts the points of a curve over a field small enough to list.
import type { Field } from '../field/field.js';
import type { CurveParams } from './parameters.js';

/** Counting takes about six field operations for each element. */
export const MAX_COUNTED_ORDER = 1n << 16n;

/** The count includes the identity. */
export function countPoints({ kind, order, add, mul, sqr, div }: Field, { a, b }: CurveParams): bigint {
  const elements = Array.from({ length: Number(order) }, (_, i) => BigInt(i));
  // In characteristic two, z = y / x has z² + z = x + a + b / x², and x = 0 has the one point (0, √b).
  const isBinary = kind === 'binary';
  const leftSide = (z: bigint) => (isBinary ? add(sqr(z), z) : sqr(z));
  const rightSide = (x: bigint) => (isBinary ? add(add(x, a), div(b, sqr(x))) : add(mul(x, add(sqr(x), a)), b));

  const rootsOf = new Uint8Array(elements.length);
  for (const z of elements) rootsOf[Number(leftSide(z))]++;
  let count = 1;
  for (const x of elements) count += isBinary && x === 0n ? 1 : rootsOf[Number(rightSide(x))];
  return BigInt(count);
}
