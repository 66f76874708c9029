import type { FieldDefinition } from '../field/definition.js';
import { orderOf } from '../field/definition.js';
import { bitLength, byteLength, negatedInverse } from '../runtime/integers.js';
import { structWords } from '../runtime/struct.js';

/**
 * The numbers that define a curve over a given field. Its equation is y² + xy = x³ + ax² + b over a binary field, and
 * y² = x³ + ax + b over any other.
 */
export interface CurveParams {
  /** The coefficient a, as an element of the field. So −3 is written `field.neg(3n)`. */
  readonly a: bigint;
  /** The coefficient b, as an element of the field. */
  readonly b: bigint;
  /** The x of the base point G. */
  readonly gx: bigint;
  /** The y of the base point G. */
  readonly gy: bigint;
  /** The order of the base point. It is prime, except on some tiny curves from `defineCurve` with `study: true`. */
  readonly n: bigint;
  /** The cofactor, which is the number of points on the curve divided by n. */
  readonly h: bigint;
}

/**
 * What a curve is fit for.
 * - `'current'`: a standard prime curve whose order n has 224 bits or more.
 * - `'legacy'`: any other standard curve, kept for old keys and devices.
 * - `'study'`: a curve for reproducing research papers, which protects nothing.
 * - `'custom'`: a curve made by `defineCurve`.
 */
export type CurveStatus = 'current' | 'legacy' | 'study' | 'custom';

/** What a module needs to know of a curve. */
export interface CurveEquation {
  readonly definition: FieldDefinition;
  readonly params: CurveParams;
  /** A number u with u⁴·a = −3, if one exists. The module then works on the isomorphic curve with a = −3. */
  readonly isomorphism?: bigint;
  /** Whether n is composite or even, or divides h. See classroom.ts. */
  readonly isClassroom?: boolean;
}

export interface CurveDescription extends CurveEquation {
  readonly name: string;
  readonly oid?: string;
  readonly status: CurveStatus;
  /** Set for a group on Curve25519, whose scalars are little-endian. Any other group uses SEC 1's encoding. */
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
