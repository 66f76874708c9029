// Secret keys in 1…n−1 and SEC 1 public keys, as bytes and as files.
import { exportPublicKey, exportSecretKey, importPublicKey, importSecretKey } from '../../keys/index.js';
import { optionalBoolean } from '../../runtime/arguments.js';
import { requireBytes } from '../../runtime/bytes.js';
import type { Curve, KeyCalls } from '../curve.js';
import type { Group } from '../group.js';
import { isValidSecret, keygenOf, newSecret, publicKeyFault, publicKeyOf, requireSecret } from '../raw-keys.js';

export const keys = (group: Group, curve: Curve): KeyCalls => ({
  keygen: keygenOf(
    (seed) => newSecret(group, seed),
    (secret) => publicKeyOf(group, secret, true),
  ),
  getPublicKey: (secretKey, compressed) =>
    publicKeyOf(group, requireSecret(group, secretKey, 'secretKey'), optionalBoolean(compressed, 'compressed', true)),
  isValidSecretKey: (bytes) => isValidSecret(group, requireBytes(bytes, 'bytes')),
  isValidPublicKey(bytes: unknown, compressed?: unknown) {
    const key = requireBytes(bytes, 'bytes');
    const isShort = key.length === 1 + group.coordinateBytes;
    // As a callback of `filter` and its like, it gets an index.
    const wanted = typeof compressed === 'number' ? isShort : optionalBoolean(compressed, 'compressed', isShort);
    return wanted === isShort && publicKeyFault(group, key) === undefined;
  },

  importSecretKey: (input, options) => importSecretKey(curve, input, options),
  importPublicKey: (input, options) => importPublicKey(curve, input, options),
  exportSecretKey: (secretKey, format) => exportSecretKey(curve, secretKey, format),
  exportPublicKey: (publicKey, format) => exportPublicKey(curve, publicKey, format),
});
