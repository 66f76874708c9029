// The library's groups: an equation under a coordinate system.
import type { GroupLaw } from './module.js';

/** A group law that uses the point types and conventions of group/xyz.h. */
export const chordAndTangent = (...sources: string[]): GroupLaw => ({
  types: 'group/xyz.h',
  library: { sources: ['group/record.c', 'group/sec1.c', 'group/affine_batch.c'], defines: { AFFINE_SUMS: 1 } },
  sources: ['group/xyz.c', ...sources],
});

export const WEIERSTRASS = ['group/weierstrass.c'];
/** Works with any field representation that implements field/binary/trace.h. */
export const BINARY_EQUATION = ['field/binary/trace.c', 'group/binary.c'];

export const EDWARDS: GroupLaw = {
  types: 'group/edwards.h',
  library: { sources: ['group/record.c'] },
  sources: ['group/edwards.c'],
};
export const JACOBIAN: GroupLaw = {
  ...chordAndTangent(...WEIERSTRASS, 'group/jacobian.c', 'group/normalise.c'),
  defines: { UNIFIED_ADDITION: 1 },
};
export const LOPEZ_DAHAB: GroupLaw = {
  ...chordAndTangent(...BINARY_EQUATION, 'group/lopez_dahab.c', 'group/normalise.c'),
  defines: { DIVIDING_COMPRESSION: 1 },
};
