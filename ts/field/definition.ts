import { bitLength, integerPower } from '../runtime/integers.js';

/** The numbers that define a field, as plain data. `kind` says which of the three shapes it has. */
export type FieldDefinition = PrimeDefinition | BinaryDefinition | ExtensionDefinition;

/** The field of the integers modulo p. */
export interface PrimeDefinition {
  /** Marks a prime field. */
  readonly kind: 'prime';
  /** The prime modulus. */
  readonly p: bigint;
}

/** The field GF(2^m), as polynomials over GF(2) modulo an irreducible one of degree m. */
export interface BinaryDefinition {
  /** Marks a binary field. */
  readonly kind: 'binary';
  /** The exponents of the reduction polynomial, highest first. */
  readonly polynomial: readonly number[];
}

/** The field GF(p^m), as polynomials over GF(p) modulo x^m − omega. */
export interface ExtensionDefinition {
  /** Marks an extension field. */
  readonly kind: 'extension';
  /** The characteristic, which is the prime modulus of each coefficient. */
  readonly p: bigint;
  /** The degree, which is the number of coefficients in an element. */
  readonly m: number;
  /** The constant in the reduction polynomial x^m − omega. */
  readonly omega: bigint;
}

/** No field's order exceeds 2 to this power. */
export const MAX_FIELD_BITS = 640;

export function orderOf(field: FieldDefinition): bigint {
  if (field.kind === 'binary') return 1n << BigInt(field.polynomial[0]);
  return field.kind === 'prime' ? field.p : integerPower(field.p, field.m);
}

/** The most bits in an element. */
export const bitsOf = (field: FieldDefinition): number => bitLength(orderOf(field) - 1n);

/** Gives a string that is equal for two definitions exactly when they give the same field in the same basis. */
export function fieldIdentity(field: FieldDefinition): string {
  if (field.kind === 'binary') return field.polynomial.join('+');
  return field.kind === 'prime' ? `${field.p}` : `${field.p}^${field.m}-${field.omega}`;
}
