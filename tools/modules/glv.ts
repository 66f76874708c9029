import { glvConstants } from '../../ts/curve/endomorphism.js';
import type { Part } from './part.js';
import type { NamedCurve } from './named-curves.js';

/** What a tuned module needs to split its scalars by the curve's endomorphism. */
export function glvAdditions({ field, params }: NamedCurve, numberWords: number): Part {
  if (field.kind !== 'prime') throw new Error('The endomorphism needs a prime field');
  return { sources: ['multiply/glv.c'], defines: { GLV_CONSTANTS: glvConstants(field.p, params, numberWords) } };
}
