import type { Field } from '../field/field.js';

/**
 * Finds a number u with u⁴·a = −3, which maps the curve to one with faster doubling. It gives `undefined` if there is
 * none, or if none is needed because a is 0 or −3 or the field is binary.
 */
export function isomorphismToMinusThree(field: Field, a: bigint): bigint | undefined {
  if (field.kind === 'binary' || a === 0n || a === field.neg(3n)) return undefined;
  const square = field.sqrt(field.div(field.neg(3n), a));
  if (square === undefined) return undefined;
  const u = field.sqrt(square) ?? field.sqrt(field.neg(square));
  // Either sign works. The smaller keeps generated files the same whichever root a kernel finds.
  return u !== undefined && field.neg(u) < u ? field.neg(u) : u;
}
