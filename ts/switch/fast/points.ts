// The heavy methods of noble's own Weierstrass points. Every point that a program sees stays one of noble's, so it
// works with all of noble's other code, and whatever multiplies points there gains too.
import { sec1Point } from '../../curve/codecs/sec1.js';
import type { Group } from '../../curve/group.js';
import { PointState } from '../../curve/point-state.js';
import { divide, evaluate } from '../../field/element.js';
import { bytesToBigint } from '../../runtime/bytes.js';
import { isPlainBytes, isScalar, sec1KeyOf } from './arguments.js';
import { decompressors } from './decompressors.js';
import type { Front } from './front.js';

interface Affine {
  readonly x: bigint;
  readonly y: bigint;
}

export interface NoblePoint {
  /** Older versions call it `pz`. */
  readonly Z?: bigint;
  readonly pz?: bigint;
  toAffine(invertedZ?: bigint): Affine;
  add(other: NoblePoint): NoblePoint;
}

export interface NoblePointClass {
  new (): NoblePoint;
  readonly prototype: NoblePoint;
  readonly BASE: NoblePoint;
  fromAffine(point: Affine): NoblePoint;
}

/** Up to here, noble's few additions take less time than a call of the library. */
const LARGEST_CHEAP_SCALAR = 4n;

/** From a record or an uncompressed key: one byte, then x and y. */
export const pointFrom = ({ coordinateBytes }: Group, Point: NoblePointClass, bytes: Uint8Array): NoblePoint =>
  Point.fromAffine({
    x: bytesToBigint(bytes.subarray(1, 1 + coordinateBytes)),
    y: bytesToBigint(bytes.subarray(1 + coordinateBytes)),
  });

export function speedUpPoints(front: Front, Point: NoblePointClass): void {
  const { group } = front;
  const { coordinateBytes } = group;
  const zOf = (point: unknown): bigint => (point instanceof Point && (point.Z ?? point.pz)) || 0n;

  /** `undefined` for the identity, for a point that is off the curve, and for a scalar outside 1…n−1. */
  function product(point: unknown, scalar: unknown, isPublic: boolean): NoblePoint | undefined {
    if (!isScalar(front, scalar) || !zOf(point)) return undefined;
    const from =
      point === Point.BASE ? PointState.baseOf(group) : PointState.at(group, (point as NoblePoint).toAffine());
    return from && Point.fromAffine(from.timesBigint(scalar, isPublic).affine);
  }

  /** Only a compressed point is dear, for its square root. */
  function decompress(value: unknown): NoblePoint | undefined {
    const key = sec1KeyOf(front, value, 1 + coordinateBytes);
    const point = key && sec1Point(group, key);
    return point && Point.fromAffine(point.affine);
  }

  decompressors.set(Point, decompress);

  // Some versions remember a point's coordinates, so a second reading must not cost a second inversion.
  const inverses = new WeakMap<object, readonly [z: bigint, inverse: bigint]>();

  front.speedUpMethods(Point.prototype, {
    multiply(scalar) {
      return product(this, scalar, false);
    },
    multiplyUnsafe(scalar) {
      return typeof scalar === 'bigint' && scalar > LARGEST_CHEAP_SCALAR ? product(this, scalar, true) : undefined;
    },
    mulAddUnsafe(scalar, other, otherScalar) {
      const [left, right] = [product(this, scalar, true), product(other, otherScalar, true)];
      return left && right && left.add(right);
    },
    toAffine(invertedZ) {
      const [point, z] = [this as NoblePoint, zOf(this)];
      if (invertedZ !== undefined || z <= 1n) return undefined;
      let known = inverses.get(point);
      if (known?.[0] !== z) inverses.set(point, (known = [z, evaluate(group.main.kernel, divide, 1n, z)]));
      // noble checks the inverse.
      return point.toAffine(known[1]);
    },
  });
  front.speedUpMethods(Point, {
    fromBytes: (bytes) => (isPlainBytes(bytes) ? decompress(bytes) : undefined),
    // In noble 2 it takes only text, and calls `fromBytes`.
    ...(front.dialect.isNoble1 && { fromHex: decompress }),
  });
}
