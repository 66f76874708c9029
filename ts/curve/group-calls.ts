// The types of what every group has, whatever its equation and its encoding.
import type { Bytes, Output } from '../runtime/bytes.js';

/** A point's affine coordinates, each an element of the curve's field. */
export interface AffinePoint {
  /** The affine x. Reading it from a point takes variable time, and gives 0 on `ZERO`. */
  readonly x: bigint;
  /** The affine y. Reading it from a point takes variable time. On `ZERO` it gives 0, or 1 on `ed25519`. */
  readonly y: bigint;
}

/** The coordinates of a point. Reading them takes variable time, so do it on public points only. */
export interface Coordinates extends AffinePoint {
  /**
   * Gives the coordinates as a plain object. It takes variable time, so use it on public points only.
   * @throws `IDENTITY` if the point is the `ZERO` of a `Curve`. On `ed25519`, `ZERO` is (0, 1).
   */
  toAffine(): AffinePoint;
}

/**
 * A multiplier for a point. As bytes, it is a number from 0 to n − 1, exactly as wide as the group's order n, and is
 * read in constant time. The bytes are little-endian on `ed25519` and `ristretto255`, and big-endian elsewhere. It may
 * also be any `bigint`, which takes variable time to read.
 */
export type Scalar = Bytes | bigint;

/**
 * An immutable element of a group whose order is n. Its arithmetic and `toBytes` are constant time, unless a method
 * says otherwise. A method that takes another point throws `CURVE_MISMATCH` if that belongs to another group, and any
 * method throws `INVALID_TYPE` for an argument of the wrong type.
 */
export interface GroupPoint<Self, Owner = unknown> {
  /** The curve or group that the point belongs to. */
  readonly curve: Owner;
  /** Tells whether this is the identity, `ZERO`, in constant time. */
  is0(): boolean;
  /**
   * Tells whether the two points are the same element, in constant time.
   * @throws `CURVE_MISMATCH` if `other` belongs to another group.
   */
  equals(other: Self): boolean;
  /**
   * Gives the sum of the two points, in constant time.
   * @throws `CURVE_MISMATCH` if `other` belongs to another group.
   */
  add(other: Self): Self;
  /**
   * Gives this point minus `other`, in constant time.
   * @throws `CURVE_MISMATCH` if `other` belongs to another group.
   */
  subtract(other: Self): Self;
  /** Gives twice this point, in constant time. */
  double(): Self;
  /** Gives the negative of this point, in constant time. */
  negate(): Self;
  /**
   * Multiplies the point by a scalar. It is constant time if the scalar is bytes, but a `bigint` takes variable time to
   * read. Multiplying by 0 gives `ZERO`.
   * @throws `INVALID_SECRET_KEY` if the bytes are not as wide as n, or their value is not below n.
   */
  multiply(scalar: Scalar): Self;
  /**
   * Gives the same point as `multiply`, but in variable time. Use it for public values only.
   * @throws `INVALID_SECRET_KEY` if the bytes are not as wide as n, or their value is not below n.
   */
  multiplyUnsafe(scalar: Scalar): Self;
  /**
   * Gives an equal point with a table of its multiples, which speeds up `multiply` and ECDSA's `verify`. The table is
   * built on first use, and takes about 100 kB on P-256. It takes variable time, so use it for public points only.
   */
  precompute(): Self;
  /**
   * Encodes the point in constant time. That gives 32 bytes on `ed25519` and `ristretto255`, and SEC 1 on a `Curve`.
   */
  toBytes(): Output;
  /** Gives the result of `toBytes` in lower-case hex. It takes variable time. */
  toHex(): string;
  /** Gives the group's name and the point's value, for logs. It takes variable time, so keep it from secret points. */
  toString(): string;
}

/** The ways to make a point that every group has. `Options` lists the further arguments of its decoding calls. */
export interface PointFactory<Point, Options extends unknown[] = []> {
  /** The group's standard generator, whose order is n. */
  readonly BASE: Point;
  /** The identity element. */
  readonly ZERO: Point;
  /**
   * Decodes a point: SEC 1 on a `Curve`, RFC 8032 on `ed25519`, and RFC 9496 on `ristretto255`. It takes variable time,
   * except on `ristretto255`. On those last two the result can be `ZERO`, which most protocols must refuse.
   * @throws `INVALID_PUBLIC_KEY` if the bytes do not encode an element of the group of order n.
   */
  readonly fromBytes: (bytes: Bytes, ...options: Options) => Point;
  /**
   * Decodes a point as `fromBytes` does, but from hex, which may have `0x`, spaces or colons. It takes variable time.
   * @throws `INVALID_PUBLIC_KEY` if the text is not hex, or does not encode an element of the group.
   */
  readonly fromHex: (text: string, ...options: Options) => Point;
  /**
   * Gives the multi-scalar multiplication Σ scalars[i]·points[i]. It is constant time in the points, and in the scalars
   * that are bytes.
   * @throws `INVALID_ARGUMENT` if the arrays differ in length, or `LIMIT_EXCEEDED` if there are more than 2^20 terms.
   * @throws `INVALID_SECRET_KEY` for a bad scalar, or `CURVE_MISMATCH` for a point of another group.
   */
  readonly msm: (points: readonly Point[], scalars: readonly Scalar[]) => Point;
  /** Gives the same sum and errors as `msm`, but faster and in variable time. Use it for public values only. */
  readonly msmUnsafe: (points: readonly Point[], scalars: readonly Scalar[]) => Point;
}

/**
 * Arithmetic modulo the group's order n. A scalar is a number from 0 to n − 1, in bytes exactly as wide as n. They are
 * little-endian on `ed25519` and `ristretto255`, and big-endian elsewhere. Every call but `from` is constant time, and
 * wipes its working memory. An operand of the wrong width, or not below n, throws `INVALID_SECRET_KEY`.
 */
export interface ScalarCalls {
  /** Gives a + b modulo n, in constant time. */
  readonly add: (a: Bytes, b: Bytes) => Output;
  /** Gives a − b modulo n, in constant time. */
  readonly sub: (a: Bytes, b: Bytes) => Output;
  /** Gives a·b modulo n, in constant time. */
  readonly mul: (a: Bytes, b: Bytes) => Output;
  /** Gives −a modulo n, in constant time. */
  readonly neg: (a: Bytes) => Output;
  /**
   * Gives the inverse of a modulo n, in constant time.
   * @throws `DIVISION_BY_ZERO` if a is 0.
   */
  readonly inv: (a: Bytes) => Output;
  /**
   * Reads up to 128 bytes as a number in the group's byte order, and gives it modulo n, in constant time.
   * @throws `LIMIT_EXCEEDED` if there are more than 128 bytes.
   */
  readonly reduce: (bytes: Bytes) => Output;
  /** Tells whether two scalars are equal, in constant time. */
  readonly equals: (a: Bytes, b: Bytes) => boolean;
  /**
   * Gives a uniformly random scalar from 1 to n − 1.
   * @throws `NO_RANDOMNESS` if `crypto.getRandomValues` is missing or gives only zeros.
   */
  readonly random: () => Output;
  /** Gives any integer modulo n as a scalar. It takes variable time, so use it for public values only. */
  readonly from: (value: bigint) => Output;
}

/** The options of `hashToCurve`, `encodeToCurve` and `hashToScalar`. */
export interface HashToCurveOptions {
  /**
   * The domain separation tag, which keeps one protocol's hashes apart from another's, such as `'my-app-v1-login'`. It
   * is required, and must not be empty. Text is encoded as UTF-8.
   */
  readonly dst: string | Bytes;
}

/** Hashing to a group by RFC 9380. The message may be a secret, though its length shows in the time. */
export interface HashCalls<Point> {
  /**
   * Hashes a message to a uniform point whose discrete logarithm nobody knows, by RFC 9380 and in constant time.
   * @throws `UNSUPPORTED` except on `p256`, `p384`, `p521`, `secp256k1`, `ed25519` and `ristretto255`.
   * @throws `INVALID_OPTION` if `dst` is missing or empty.
   */
  readonly hashToCurve: (message: Bytes, options: HashToCurveOptions) => Point;
  /**
   * Maps a message to a point that is not uniform, by RFC 9380 and in constant time. Use `hashToCurve` unless a
   * standard asks for this.
   * @throws `UNSUPPORTED` or `INVALID_OPTION`, as `hashToCurve` does.
   */
  readonly encodeToCurve: (message: Bytes, options: HashToCurveOptions) => Point;
  /**
   * Hashes a message to a uniform scalar in the group's byte order, as in RFC 9497 and in constant time.
   * @throws `UNSUPPORTED` or `INVALID_OPTION`, as `hashToCurve` does.
   */
  readonly hashToScalar: (message: Bytes, options: HashToCurveOptions) => Output;
}

/**
 * The calls that every group has. Use this type to write a protocol that runs on any `Curve`, on `ed25519` and on
 * `ristretto255`.
 */
export interface GroupCalls<Point> extends Omit<HashCalls<Point>, 'encodeToCurve'> {
  /** The base point, the identity, and the calls that decode points and sum their multiples. */
  readonly Point: PointFactory<Point>;
  /**
   * Arithmetic modulo the group's order n, in constant time. A scalar is a number from 0 to n − 1, in bytes as wide as
   * n, which are big-endian on a `Curve` and little-endian on `ed25519` and `ristretto255`. Any other operand throws
   * `INVALID_SECRET_KEY`.
   */
  readonly scalars: ScalarCalls;
}
