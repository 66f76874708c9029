// Secret keys that are any 32 bytes, as on Curve25519.
import { requireBytes } from '../../runtime/bytes.js';
import { randomBytes } from '../../runtime/random.js';
import type { SchemeKeyCalls } from '../curve.js';
import type { Group } from '../group.js';
import { keygenOf, requireSecret } from '../raw-keys.js';

export function seedKeys(
  group: Group,
  derive: (group: Group, secret: Uint8Array) => Uint8Array<ArrayBuffer>,
): SchemeKeyCalls {
  const secretFor = (seed?: Uint8Array): Uint8Array<ArrayBuffer> =>
    seed ? requireSecret(group, seed, 'seed').slice() : randomBytes(group.scalarBytes);
  return {
    keygen: keygenOf(secretFor, (secret) => derive(group, secret)),
    getPublicKey: (secretKey) => derive(group, requireSecret(group, secretKey, 'secretKey')),
    isValidSecretKey: (bytes) => requireBytes(bytes, 'bytes').length === group.scalarBytes,
  };
}
