// Ed25519 as a group. Its curve has eight times as many points as the subgroup of order n.
import { requireBytes, type Bytes } from '../../runtime/bytes.js';
import { Status } from '../../runtime/binding.js';
import { ENCODING_BYTES, RFC_8032, admitted, allowsAnyOrder, decodingStatus } from '../codecs/rfc8032.js';
import type { AffinePoint, Coordinates, GroupPoint, HashCalls, PointFactory, ScalarCalls } from '../group-calls.js';
import type { Group } from '../group.js';
import { PointState } from '../point-state.js';
import { CurvePoint } from '../point.js';
import { badPoint } from '../raw-keys.js';
import { hashCalls } from './hashing.js';
import { familyOf, pointFactory, requireCoordinates } from './points.js';
import { scalarCalls } from './scalars.js';

/** The options for decoding an Ed25519 point. */
export interface DecodeOptions {
  /** Whether to also accept a point of the curve outside the subgroup of order n. The default is `false`. */
  readonly anyOrder?: boolean;
}

/** A point of Ed25519's curve. Its `ZERO` is (0, 1), and is encoded like any other point. */
export interface EdwardsPoint<Owner> extends GroupPoint<EdwardsPoint<Owner>, Owner>, Coordinates {
  /** Tells whether the point is in the subgroup of order n. It takes variable time. */
  isTorsionFree(): boolean;
  /** Tells whether 8 times the point is `ZERO`, in constant time. */
  isSmallOrder(): boolean;
  /** Gives 8 times the point, which is always in the subgroup of order n, in constant time. */
  clearCofactor(): EdwardsPoint<Owner>;
}

/** The calls of Ed25519 as a group. */
export interface EdwardsCalls<Owner> extends HashCalls<EdwardsPoint<Owner>> {
  /** The base point, the identity, and the calls that decode points and sum their multiples. */
  readonly Point: PointFactory<EdwardsPoint<Owner>, [options?: DecodeOptions]> & {
    /**
     * Makes a point from its coordinates. It takes variable time, so use it for public points only.
     * @throws `INVALID_PUBLIC_KEY` if the point is off the curve or, without `anyOrder`, outside the subgroup.
     */
    readonly fromAffine: (point: AffinePoint, options?: DecodeOptions) => EdwardsPoint<Owner>;
  };
  /**
   * Arithmetic modulo the group's order n, in constant time. A scalar is a number from 0 to n − 1 in 32 little-endian
   * bytes, and any other operand throws `INVALID_SECRET_KEY`. An Ed25519 secret key is a seed, and not a scalar.
   */
  readonly scalars: ScalarCalls;
  /** Tells whether the bytes are RFC 8032's canonical encoding of a point of any order. It takes variable time. */
  readonly isOnCurve: (bytes: Bytes) => boolean;
}

class PointOfAnyOrder<Owner> extends CurvePoint<EdwardsPoint<Owner>, Owner> {
  isTorsionFree(): boolean {
    const state = CurvePoint.stateOf(this);
    return !state.isAnyOrder || state.isTorsionFree;
  }

  isSmallOrder(): boolean {
    return this.clearCofactor().is0();
  }

  clearCofactor(): EdwardsPoint<Owner> {
    return this.with(CurvePoint.stateOf(this).cleared());
  }
}

export function edwardsCalls<Owner>(group: Group, owner: () => Owner): EdwardsCalls<Owner> {
  const family = familyOf<EdwardsPoint<Owner>, Owner>(RFC_8032, PointOfAnyOrder, owner);

  function fromAffine(point: unknown, options: unknown): EdwardsPoint<Owner> {
    const state = PointState.at(group, requireCoordinates(group, point));
    if (state) return family.pointOf(admitted(state, 'point', allowsAnyOrder(options)));
    throw badPoint(group, 'point', 'is not on the curve');
  }

  return {
    Point: pointFactory(group, family, { fromAffine }),
    scalars: scalarCalls(group),
    ...hashCalls(group, family.pointOf),
    isOnCurve(value) {
      const bytes = requireBytes(value, 'bytes');
      return bytes.length === ENCODING_BYTES && decodingStatus(group, bytes) === Status.ok;
    },
  };
}
