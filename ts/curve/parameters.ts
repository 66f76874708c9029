import type { FieldDefinition } from '../field/definition.js';
import { orderOf } from '../field/definition.js';
import { bitLength, byteLength, negatedInverse, toDigits } from '../runtime/integers.js';

export interface CurveParams {
  readonly a: bigint;
  readonly b: bigint;
  readonly gx: bigint;
  readonly gy: bigint;
  /** The prime order of the base point. */
  readonly n: bigint;
  /** The cofactor. */
  readonly h: bigint;
}

export type CurveStatus = 'current' | 'legacy' | 'study' | 'custom';

/** What a module needs to know of a curve. */
export interface CurveEquation {
  readonly definition: FieldDefinition;
  readonly params: CurveParams;
  /** A u with u⁴·a = −3, where there is one: the work is then done on that isomorphic curve. */
  readonly isomorphism?: bigint;
}

export interface CurveDescription extends CurveEquation {
  readonly name: string;
  readonly oid?: string;
  readonly status: CurveStatus;
}

/** The argument of `curve_setup`: `scalar_context` in wasm/scalar/scalar.h, then `curve_parameters`. */
export function curveWords({ definition, params, isomorphism = 1n }: CurveEquation, numberWords: number): number[] {
  const { a, b, gx, gy, n, h } = params;
  const words = (...values: bigint[]): number[] => values.flatMap((value) => toDigits(value, numberWords));
  return [
    ...words(n, (1n << BigInt(64 * numberWords)) % n),
    Number(negatedInverse(n, 32)),
    bitLength(n),
    byteLength(n),
    ...words(a, b, gx, gy, h, isomorphism),
    byteLength(orderOf(definition) - 1n),
  ];
}
