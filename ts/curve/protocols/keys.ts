// Secret keys in 1…n−1, and SEC 1 public keys.
import { optionalBoolean } from '../../runtime/arguments.js';
import { requireBytes } from '../../runtime/bytes.js';
import type { KeyCalls } from '../curve.js';
import type { Group } from '../group.js';
import { isValidSecret, keygenOf, multiplyBySecret, newSecret, publicKeyFault, requireSecret } from '../raw-keys.js';

export const keyCalls = (group: Group): KeyCalls => ({
  keygen: keygenOf(
    (seed) => newSecret(group, seed),
    (secret) => multiplyBySecret(group, secret, true),
  ),
  getPublicKey: (secretKey, compressed) =>
    multiplyBySecret(
      group,
      requireSecret(group, secretKey, 'secretKey'),
      optionalBoolean(compressed, 'compressed', true),
    ),
  isValidSecretKey: (bytes) => isValidSecret(group, requireBytes(bytes, 'bytes')),
  isValidPublicKey(bytes, compressed) {
    const key = requireBytes(bytes, 'bytes');
    const isCompressed = key.length === 1 + group.coordinateBytes;
    const isInWantedForm = optionalBoolean(compressed, 'compressed', isCompressed) === isCompressed;
    return isInWantedForm && publicKeyFault(group, key) === undefined;
  },
});
