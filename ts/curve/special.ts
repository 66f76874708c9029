// The curves with a map that speeds up multiplication.

import type { BinaryDefinition, FieldDefinition, PrimeDefinition } from '../field/definition.js';
import type { CurveParams } from './parameters.js';

/** y² + xy = x³ + ax² + 1 with a = 0 or 1, which has the Frobenius map. */
export const isKoblitz = (field: FieldDefinition, { a, b }: CurveParams): field is BinaryDefinition =>
  field.kind === 'binary' && a <= 1n && b === 1n;

/** y² = x³ + b with p ≡ 1 (mod 3), which has the map that GLV needs. */
export const hasEndomorphism = (field: FieldDefinition, { a }: CurveParams): field is PrimeDefinition =>
  field.kind === 'prime' && field.p % 3n === 1n && a === 0n;
