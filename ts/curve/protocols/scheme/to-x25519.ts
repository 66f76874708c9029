// Ed25519's keys as X25519's, with the results of libsodium.
import { requireBytes, type Output } from '../../../runtime/bytes.js';
import type { Group } from '../../group.js';
import { badPublicKey, requireSecret } from '../../raw-keys.js';
import { SCHEME_BYTES } from './sign.js';
import { faultOf, wrongKeyLength } from './verify.js';

export function toX25519SecretKey(group: Group, secretKey: unknown): Output {
  const secret = requireSecret(group, secretKey, 'secretKey');
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    instance.call.x25519_secret();
    return instance.slots.result.slice(0, SCHEME_BYTES);
  });
}

export function toX25519PublicKey(group: Group, publicKey: unknown): Output {
  const key = requireBytes(publicKey, 'publicKey');
  if (key.length !== SCHEME_BYTES) throw wrongKeyLength(group, key.length);
  const instance = group.main.enter();
  instance.slots.key.set(key);
  const fault = faultOf(instance.call.x25519_key_var());
  if (fault) throw badPublicKey(group, 'publicKey', fault);
  return instance.slots.result.slice(0, SCHEME_BYTES);
}
