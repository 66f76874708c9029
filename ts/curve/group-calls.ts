// The types of what every group has, whatever its equation and its encoding.
import type { Bytes, Output } from '../runtime/bytes.js';

export interface AffinePoint {
  readonly x: bigint;
  readonly y: bigint;
}

/** Reading any of these takes variable time. */
export interface Coordinates extends AffinePoint {
  toAffine(): AffinePoint;
}

/** Bytes as wide as n, in 0…n−1 and in the group's byte order. Or any bigint, which takes variable time to read. */
export type Scalar = Bytes | bigint;

/** An immutable element of a group. Its arithmetic and `toBytes` are constant time, unless a method says otherwise. */
export interface GroupPoint<Self, Owner = unknown> {
  /** The group that it belongs to. */
  readonly curve: Owner;
  is0(): boolean;
  equals(other: Self): boolean;
  add(other: Self): Self;
  subtract(other: Self): Self;
  double(): Self;
  negate(): Self;
  multiply(scalar: Scalar): Self;
  /** Variable time: for public values only. */
  multiplyUnsafe(scalar: Scalar): Self;
  /** An equal point with a table that speeds up `multiply`, and ECDSA's `verify`. For public points only. */
  precompute(): Self;
  toBytes(): Output;
  /** Variable time, as is `toString`. */
  toHex(): string;
  toString(): string;
}

/** `Options` are those of decoding. */
export interface PointFactory<Point, Options extends unknown[] = []> {
  readonly BASE: Point;
  readonly ZERO: Point;
  /** Throws `INVALID_PUBLIC_KEY` for bytes that are no element of the group. */
  readonly fromBytes: (bytes: Bytes, ...options: Options) => Point;
  readonly fromHex: (text: string, ...options: Options) => Point;
  /** Σ scalars[i]·points[i], of up to 2^20 terms. Constant time in the points, and in the scalars that are bytes. */
  readonly msm: (points: readonly Point[], scalars: readonly Scalar[]) => Point;
  /** The same sum, sooner. Variable time: for public values only. */
  readonly msmUnsafe: (points: readonly Point[], scalars: readonly Scalar[]) => Point;
}

/** Modulo n, on bytes as wide as n, in 0…n−1 and in the group's byte order. Constant time, and wiped. */
export interface ScalarCalls {
  readonly add: (a: Bytes, b: Bytes) => Output;
  readonly sub: (a: Bytes, b: Bytes) => Output;
  readonly mul: (a: Bytes, b: Bytes) => Output;
  readonly neg: (a: Bytes) => Output;
  readonly inv: (a: Bytes) => Output;
  /** Of up to 128 bytes. */
  readonly reduce: (bytes: Bytes) => Output;
  readonly equals: (a: Bytes, b: Bytes) => boolean;
  /** Uniform in 1…n−1. */
  readonly random: () => Output;
  /** Any integer, modulo n. Variable time. */
  readonly from: (value: bigint) => Output;
}

export interface HashToCurveOptions {
  /** The domain separation tag, which names your protocol and this use within it. Text is taken as UTF-8. */
  readonly dst: string | Bytes;
}

/** RFC 9380, in constant time. They throw `UNSUPPORTED` on a curve that has no suite. */
export interface HashCalls<Point> {
  /** A uniform point, whose logarithm nobody knows. */
  readonly hashToCurve: (message: Bytes, options: HashToCurveOptions) => Point;
  /** A point that is not uniform. Use it only where a standard asks for it. */
  readonly encodeToCurve: (message: Bytes, options: HashToCurveOptions) => Point;
  /** A uniform scalar, as in RFC 9497. */
  readonly hashToScalar: (message: Bytes, options: HashToCurveOptions) => Output;
}

/** What every group has, for a protocol that runs on any of them. */
export interface GroupCalls<Point> extends Omit<HashCalls<Point>, 'encodeToCurve'> {
  readonly Point: PointFactory<Point>;
  readonly scalars: ScalarCalls;
}
