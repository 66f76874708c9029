// ristretto255's encoding and equality, over Ed25519's points and in its module: RFC 9496.
import { Status } from '../../runtime/binding.js';
import type { Output } from '../../runtime/bytes.js';
import { wrongArithmetic } from '../../runtime/error.js';
import { PointState } from '../point-state.js';
import type { Codec } from '../point.js';
import { badPoint } from '../raw-keys.js';
import { ENCODING_BYTES, requireEncodingLength } from './rfc8032.js';

/** Gives `undefined` for an Ed25519 point that represents no element. No call of the library makes such a point. */
export const ristrettoBytes = (state: PointState): Output | undefined =>
  state.run(({ call, slots }) => (call.encode_ristretto() ? slots.result.slice(0, ENCODING_BYTES) : undefined));

export const RISTRETTO: Codec = {
  decode(group, bytes, name) {
    requireEncodingLength(group, bytes, name);
    const instance = group.main.enter();
    return instance.wiping(() => {
      instance.slots.secondKey.set(bytes);
      const status = instance.call.decode_ristretto();
      if (status === Status.ok) return PointState.leftIn(group, instance, true);
      const fault = status === Status.coordinateRange ? 'is not a canonical encoding' : 'encodes no element';
      throw badPoint(group, name, `${fault}. Is it an Ed25519 key, or a hash that needs fromUniformBytes?`);
    });
  },
  encode(state) {
    const bytes = ristrettoBytes(state);
    if (bytes) return bytes;
    throw wrongArithmetic();
  },
  equals: (left, right) => left.run(({ call }) => call.ristretto_points_equal() !== 0, right),
};
