import type { Field } from '../field/field.js';

/** A u with u⁴·a = −3, if a has no fast doubling of its own and there is one. */
export function isomorphismToMinusThree(field: Field, a: bigint): bigint | undefined {
  if (field.kind === 'binary' || a === 0n || a === field.neg(3n)) return undefined;
  const square = field.sqrt(field.div(field.neg(3n), a));
  if (square === undefined) return undefined;
  const u = field.sqrt(square) ?? field.sqrt(field.neg(square));
  // Either sign works. The smaller keeps generated files the same whichever root a kernel finds.
  return u !== undefined && field.neg(u) < u ? field.neg(u) : u;
}
