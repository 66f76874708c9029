import { bitLength, integerPower } from '../runtime/integers.js';

/** What makes a field the field it is, as plain data. */
export type FieldDefinition = PrimeDefinition | BinaryDefinition | ExtensionDefinition;

export interface PrimeDefinition {
  readonly kind: 'prime';
  readonly p: bigint;
}

export interface BinaryDefinition {
  readonly kind: 'binary';
  /** The exponents of the reduction polynomial, highest first. */
  readonly polynomial: readonly number[];
}

/** GF(p)[x] / (x^m − omega). */
export interface ExtensionDefinition {
  readonly kind: 'extension';
  readonly p: bigint;
  readonly m: number;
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

/** Equal exactly when two definitions give the same field in the same basis. */
export function fieldIdentity(field: FieldDefinition): string {
  if (field.kind === 'binary') return field.polynomial.join('+');
  return field.kind === 'prime' ? `${field.p}` : `${field.p}^${field.m}-${field.omega}`;
}
