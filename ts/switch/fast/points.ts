// The arithmetic of noble's own points. Every point that a program sees stays one of noble's, so it works with all of
// noble's other code, and whatever multiplies points there gains too.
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

/** Up to here, noble's few additions take less time than a call of the library. */
const LARGEST_CHEAP_SCALAR = 4n;

/** From a record or an uncompressed key: one byte, then x and y. */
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

/** In its older versions, noble's sums go wrong on Ed25519's points of small order. Its verdicts must not change. */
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

  // Some versions remember a point's coordinates, so a second reading must not cost a second inversion.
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
