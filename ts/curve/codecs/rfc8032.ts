// Ed25519's points, in RFC 8032's encoding: y, little-endian, with the parity of x in the top bit.
import { optionalBoolean, requireMembers } from '../../runtime/arguments.js';
import type { Group } from '../group.js';
import { PointState } from '../point-state.js';
import type { Codec } from '../point.js';
import { badPoint, encodingFault } from '../raw-keys.js';

export const ENCODING_BYTES = 32;

export function requireEncodingLength(group: Group, bytes: Uint8Array, name: string): void {
  if (bytes.length !== ENCODING_BYTES) throw badPoint(group, name, `has ${bytes.length} bytes, not 32`);
}

/** Decodes 32 bytes, and gives a `Status`. With `wantPoint`, the point is left in the slots. */
export function decodingStatus(group: Group, bytes: Uint8Array, wantPoint = false): number {
  const instance = group.main.enter();
  instance.slots.secondKey.set(bytes);
  return instance.call.decode_edwards_var(Number(wantPoint));
}

/** A point of any order, or the `Status` that refuses the 32 bytes. */
export function edwardsPoint(group: Group, bytes: Uint8Array): PointState | number {
  const instance = group.main.enter();
  return instance.wiping(() => decodingStatus(group, bytes, true) || PointState.leftIn(group, instance, true));
}

/** Throws if the point is outside the subgroup of order n, unless any order is allowed. */
export function admitted(state: PointState, name: string, isAnyOrder: boolean): PointState {
  if (isAnyOrder) return state.ofAnyOrder();
  if (state.isTorsionFree) return state;
  const fault = 'is on the curve, but outside the subgroup of order n. To take it, pass anyOrder: true';
  throw badPoint(state.group, name, fault);
}

export const allowsAnyOrder = (options: unknown): boolean =>
  options !== undefined &&
  optionalBoolean(requireMembers(options, 'options', ['anyOrder']).anyOrder, 'anyOrder', false);

export const RFC_8032: Codec = {
  decode(group, bytes, name, options) {
    const isAnyOrder = allowsAnyOrder(options);
    requireEncodingLength(group, bytes, name);
    const decoded = edwardsPoint(group, bytes);
    if (typeof decoded === 'number') throw badPoint(group, name, encodingFault(decoded) ?? '');
    return admitted(decoded, name, isAnyOrder);
  },
  encode({ record }) {
    const bytes = record.slice(1 + ENCODING_BYTES).reverse();
    bytes[ENCODING_BYTES - 1] |= record[0] << 7;
    return bytes;
  },
  equals: (left, right) => left.equals(right),
};
