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

export interface DecodeOptions {
  /** Also take a point outside the subgroup of order n. Default `false`. */
  readonly anyOrder?: boolean;
}

/** `ZERO` is (0, 1), and has an encoding like any other point. */
export interface EdwardsPoint<Owner> extends GroupPoint<EdwardsPoint<Owner>, Owner>, Coordinates {
  /** Whether it is in the subgroup of order n. Variable time. */
  isTorsionFree(): boolean;
  /** Whether 8 times it is `ZERO`. */
  isSmallOrder(): boolean;
  /** 8 times it, which is in the subgroup. */
  clearCofactor(): EdwardsPoint<Owner>;
}

export interface EdwardsCalls<Owner> extends HashCalls<EdwardsPoint<Owner>> {
  readonly Point: PointFactory<EdwardsPoint<Owner>, [options?: DecodeOptions]> & {
    readonly fromAffine: (point: AffinePoint, options?: DecodeOptions) => EdwardsPoint<Owner>;
  };
  readonly scalars: ScalarCalls;
  /** Whether RFC 8032's decoding succeeds, whatever the point's order. */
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
