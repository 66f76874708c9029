// The points of a `Curve`, in SEC 1's encoding.
import { optionalBoolean } from '../../runtime/arguments.js';
import { bigintToBytes, concatBytes, requireBytes } from '../../runtime/bytes.js';
import type { Curve, Point } from '../curve.js';
import type { HashCalls } from '../group-calls.js';
import type { Group } from '../group.js';
import { PointState } from '../point-state.js';
import { CurvePoint, finiteRecord, requireState, stateOf, type Codec } from '../point.js';
import { hashCalls } from '../protocols/hashing.js';
import { familyOf, pointFactory, requireCoordinates } from '../protocols/points.js';
import { badPublicKey, encodeRecord, publicKeyFault, shapeFault } from '../raw-keys.js';

export const SEC1: Codec = {
  decode(group, bytes, name) {
    const instance = group.main.enter();
    return instance.wiping(() => {
      const fault = publicKeyFault(group, bytes, true);
      if (fault) throw badPublicKey(group, name, fault);
      return PointState.leftIn(group, instance, true);
    });
  },
  encode: (state, compressed) =>
    encodeRecord(state.group, finiteRecord(state), optionalBoolean(compressed, 'compressed', true)),
  equals: (left, right) => left.equals(right),
};

/** Decodes a public key, or gives `undefined` if it is invalid. */
export const sec1Point = (group: Group, key: Uint8Array): PointState | undefined =>
  publicKeyFault(group, key, true) ? undefined : PointState.leftIn(group, group.main.enter(), true);

export function sec1Points(
  group: Group,
  curve: () => Curve,
  codec = SEC1,
): Pick<Curve, 'Point' | keyof HashCalls<Point>> {
  const family = familyOf<Point, Curve>(codec, CurvePoint, curve);
  function fromAffine(point: unknown): Point {
    const { x, y } = requireCoordinates(group, point);
    // With cofactor 1, a point need only meet the equation. Any other case is decoded, which also names its fault.
    const known = codec === SEC1 && group.description.params.h === 1n && PointState.at(group, { x, y });
    if (known) return family.pointOf(known);
    const key = concatBytes([4], bigintToBytes(x, group.coordinateBytes), bigintToBytes(y, group.coordinateBytes));
    return family.pointOf(codec.decode(group, key, 'point'));
  }
  return { Point: pointFactory(group, family, { fromAffine }), ...hashCalls(group, family.pointOf) };
}

/** The SEC 1 bytes of a public key given as bytes or as a point. Only their shape is checked. */
export function requirePublicKey(group: Group, value: unknown, name: string): Uint8Array {
  let key: Uint8Array;
  if (stateOf(value)) {
    const { record } = requireState(group, value, name);
    key = record[0] === 0 ? new Uint8Array(1) : encodeRecord(group, record, false);
  } else {
    key = requireBytes(value, name);
  }
  const fault = shapeFault(group, key);
  if (fault) throw badPublicKey(group, name, fault);
  return key;
}
