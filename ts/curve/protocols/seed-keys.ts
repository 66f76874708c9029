// Secret keys that are any 32 bytes, as on Curve25519.
import { isAllZero, requireBytes, type Output } from '../../runtime/bytes.js';
import { deadRandomSource, randomBytes } from '../../runtime/random.js';
import type { SchemeKeyCalls } from '../curve.js';
import type { Group } from '../group.js';
import { keygenOf, requireSecret } from '../raw-keys.js';

const SEED_BYTES = 32;

export function randomSeed(): Output {
  const seed = randomBytes(SEED_BYTES);
  if (isAllZero(seed)) throw deadRandomSource();
  return seed;
}

export function seedKeys(group: Group, derive: (group: Group, secret: Uint8Array) => Output): SchemeKeyCalls {
  const secretFor = (seed?: Uint8Array): Output => (seed ? requireSecret(group, seed, 'seed').slice() : randomSeed());
  return {
    keygen: keygenOf(secretFor, (secret) => derive(group, secret)),
    getPublicKey: (secretKey) => derive(group, requireSecret(group, secretKey, 'secretKey')),
    isValidSecretKey: (bytes) => requireBytes(bytes, 'bytes').length === group.scalarBytes,
  };
}
