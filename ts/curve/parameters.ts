import type { FieldDefinition } from '../field/definition.js';
import { orderOf } from '../field/definition.js';
import { bitLength, byteLength, negatedInverse } from '../runtime/integers.js';
import { structWords } from '../runtime/struct.js';

export interface CurveParams {
  readonly a: bigint;
  readonly b: bigint;
  readonly gx: bigint;
  readonly gy: bigint;
  /** The order of the base point. It is prime, except on some curves for study. */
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
  /** Whether n is composite or even, or divides h. See classroom.ts. */
  readonly isClassroom?: boolean;
}

export interface CurveDescription extends CurveEquation {
  readonly name: string;
  readonly oid?: string;
  readonly status: CurveStatus;
  /** Of a group on Curve25519, whose scalars are little-endian. Any other has SEC 1's. */
  readonly encoding?: 'rfc8032' | 'ristretto';
}

/** The argument of `curve_setup`. */
export function curveWords(equation: CurveEquation, numberWords: number): number[] {
  const { definition, params, isomorphism = 1n, isClassroom = false } = equation;
  const { a, b, gx, gy, n, h } = params;
  const order = {
    n,
    r_squared: (1n << BigInt(64 * numberWords)) % n,
    negated_inverse: Number(negatedInverse(n, 32)),
    bits: bitLength(n),
    bytes: byteLength(n),
  };
  const curve = {
    a,
    b,
    gx,
    gy,
    cofactor: h,
    isomorphism,
    coordinate_bytes: byteLength(orderOf(definition) - 1n),
    is_classroom: Number(isClassroom),
  };
  return structWords('curve_description', { order, curve }, numberWords);
}
