// Speeds up the arithmetic of noble's own points. A program still sees only noble's points, so they work with all of
// noble's other code, and any of that code that multiplies points is faster too.
import type { Group } from '../../curve/group.js';
import { PointState } from '../../curve/point-state.js';
import { divide, evaluate } from '../../field/element.js';
import { bytesToBigint } from '../../runtime/bytes.js';
import { isScalar } from './arguments.js';
import type { Front } from './front.js';

interface Affine {
  readonly x: bigint;
  readonly y: bigint;
}

export interface NoblePoint {
  /** Older versions call it `pz`, or on Ed25519 `ez`. */
  readonly Z?: bigint;
  readonly pz?: bigint;
  readonly ez?: bigint;
  toAffine(invertedZ?: bigint): Affine;
  add(other: NoblePoint): NoblePoint;
}

export interface NoblePointClass {
  new (): NoblePoint;
  readonly prototype: NoblePoint;
  readonly BASE: NoblePoint;
  fromAffine(point: Affine): NoblePoint;
}

/** For a scalar up to this, noble's few additions take less time than a call into the library. */
const LARGEST_CHEAP_SCALAR = 4n;

/** Makes one of noble's points from an uncompressed key or the library's record of a point: one byte, then x and y. */
export const pointFrom = ({ coordinateBytes }: Group, Point: NoblePointClass, bytes: Uint8Array): NoblePoint =>
  Point.fromAffine({
    x: bytesToBigint(bytes.subarray(1, 1 + coordinateBytes)),
    y: bytesToBigint(bytes.subarray(1 + coordinateBytes)),
  });

const zOf = (Point: NoblePointClass, point: unknown): bigint =>
  (point instanceof Point && (point.Z ?? point.pz ?? point.ez)) || 0n;

/** `undefined` for a point at infinity, for one that is off the curve, and for anything that is no point. */
export function stateOf({ group }: Front, Point: NoblePointClass, point: unknown): PointState | undefined {
  if (point === Point.BASE) return PointState.baseOf(group);
  return zOf(Point, point) ? PointState.at(group, (point as NoblePoint).toAffine()) : undefined;
}

/**
 * As `stateOf`, but also `undefined` for a point of small order on Ed25519. Older versions of noble compute wrongly
 * with those, and the switch must not change their answers.
 */
export function multiplicandOf(front: Front, Point: NoblePointClass, point: unknown): PointState | undefined {
  const state = stateOf(front, Point, point);
  const mayBeSmall = state && front.group.description.params.h > 1n && point !== Point.BASE;
  return mayBeSmall && state.cleared().equals(PointState.zeroOf(front.group)) ? undefined : state;
}

export function speedUpArithmetic(front: Front, Point: NoblePointClass): void {
  const { group } = front;

  /** By a scalar in 1…n−1. */
  function product(point: unknown, scalar: unknown, isPublic: boolean): NoblePoint | undefined {
    const state = isScalar(front, scalar)
      ? multiplicandOf(front, Point, point)?.timesBigint(scalar, isPublic)
      : undefined;
    return state && Point.fromAffine(state.affine);
  }

  // Some versions cache a point's affine coordinates. The inverse is cached here, so that a second call is as cheap.
  const inverses = new WeakMap<object, readonly [z: bigint, inverse: bigint]>();

  front.speedUpMethods(Point.prototype, {
    multiply(scalar) {
      return product(this, scalar, false);
    },
    // Some versions take a point to add the product to.
    multiplyUnsafe(scalar, addend) {
      const isDear = typeof scalar === 'bigint' && scalar > LARGEST_CHEAP_SCALAR;
      return isDear && addend === undefined ? product(this, scalar, true) : undefined;
    },
    mulAddUnsafe(scalar, other, otherScalar) {
      const [left, right] = [product(this, scalar, true), product(other, otherScalar, true)];
      return left && right && left.add(right);
    },
    toAffine(invertedZ) {
      const [point, z] = [this as NoblePoint, zOf(Point, this)];
      if (invertedZ !== undefined || z <= 1n || z >= group.fieldOrder) return undefined;
      let known = inverses.get(point);
      if (known?.[0] !== z) inverses.set(point, (known = [z, evaluate(group.main.kernel, divide, 1n, z)]));
      // noble checks the inverse.
      return point.toAffine(known[1]);
    },
  });
}
