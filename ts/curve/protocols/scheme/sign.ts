// Keys and signing for wasm/protocol/scheme.h.
import { Flag } from '../../../runtime/binding.js';
import { requireBytes } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import type { Group } from '../../group.js';
import { feedMessage } from '../../message.js';
import { secretOutOfRange } from '../../raw-keys.js';

type Output = Uint8Array<ArrayBuffer>;

/** Of a secret key, a public key, and each half of a signature. */
export const SCHEME_BYTES = 32;

export function derivePublicKey(group: Group, secret: Uint8Array): Output {
  const instance = group.secret.enterWithBaseTable();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    if (!instance.call.derive_key()) throw secretOutOfRange(group, 'secretKey');
    return instance.slots.result.slice(0, SCHEME_BYTES);
  });
}

export function sign(group: Group, value: unknown, secret: Uint8Array, auxiliary?: Uint8Array): Output {
  // The message is hashed twice. Were another thread to change it in between, one nonce would sign two messages.
  const given = requireBytes(value, 'message');
  const message = given.buffer instanceof ArrayBuffer ? given : given.slice();
  const instance = group.secret.enterWithBaseTable();
  const feed = (): number => feedMessage(instance, message, Flag.messageContinues)[1];
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    if (auxiliary) instance.slots.entropy.set(auxiliary);
    if (!instance.call.start_signing()) throw secretOutOfRange(group, 'secretKey');
    if (!instance.call.commit_to_nonce(feed())) throw new FieldcurveError('UNSUPPORTED', 'The nonce is 0. Sign again.');
    instance.call.finish_signing(feed());
    return instance.slots.signature.slice(0, 2 * SCHEME_BYTES);
  });
}
