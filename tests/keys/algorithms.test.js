// The `alg` of a JWK or a COSE key has to suit the type of its key.
import { describe, expect, it } from 'vitest';
import { ed25519, p256, x25519 } from '../../ts/index.js';
import { cbor } from './layouts.js';
import { expectRefusal } from './support.js';
import { readCbor } from '../../ts/keys/cbor.js';

/** JOSE's names and COSE's numbers, and the curves that take them. */
const ALGORITHMS = [
  [['ES256', 'ES384', 'ES256K', 'ESP256', -7, -9, -36, -47, -265], [p256]],
  [['EdDSA', 'Ed25519', -8, -19], [ed25519]],
  [
    ['ECDH-ES', 'ECDH-ES+A128KW', -25, -31],
    [p256, x25519],
  ],
  [['RS256', 'PS512', 'RSA-OAEP-256', 'Ed448', 'ML-DSA-44', -257, -37, -65535, -53, -48], []],
  [['HS256', 'A128KW', 'A256GCM', 'dir', 1, 5, -3], []],
  [
    ['BP256R1', 'not yet invented', -70000, null],
    [p256, ed25519, x25519],
  ],
];

describe.each([p256, ed25519, x25519])('on $name', (curve) => {
  const secretKey = new Uint8Array(32).fill(0x9d);
  const publicKey = curve.getPublicKey(secretKey);
  const jwk = curve.exportSecretKey(secretKey, 'jwk');
  const cose = readCbor(curve.exportPublicKey(publicKey, 'cose'));

  it.each(ALGORITHMS.flatMap(([names, curves]) => names.map((alg) => [alg, curves.includes(curve)])))(
    '%s is taken: %s',
    (alg, isTaken) => {
      const map = new Map(cose).set(3, alg);
      const asJwk = typeof alg === 'number' ? [] : [{ ...jwk, alg }, JSON.stringify({ keys: [{ ...jwk, alg }] })];
      for (const input of [...asJwk, map, ...(alg === null ? [] : [cbor(map)])]) {
        if (isTaken) expect(curve.importPublicKey(input)).toEqual(publicKey);
        else expectRefusal(() => curve.importPublicKey(input), 'INVALID_KEY_FILE', /remove "alg"/);
      }
    },
  );
});
