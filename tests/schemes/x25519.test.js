import { x25519 as noble } from '@noble/curves/ed25519.js';
import { createPrivateKey, createPublicKey, diffieHellman } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { x25519 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';
import { onEachKernel } from '../support/kernels.js';
import { draws, fromHex, toHex } from '../support/draws.js';
import { describePublished, readPublished } from '../support/published.js';
import { P, littleEndian } from './model.js';

const ORDER_EIGHT = [
  0xb8495f16056286fdb1329ceb8d09da6ac49ff1fae35616aeb8413b7c7aebe0n,
  0x57119fd0dd4e22d8868e1c58c45c44045bef839c55b1d0b1248c50a3bc959c5fn,
];

describe.each(onEachKernel([x25519]))('%s', (title, curve) => {
  const random = draws(title);

  describePublished('RFC 7748', () => {
    const { cases, iterated } = readPublished('x25519.json');

    test('single calls', () => {
      expect(cases.map(({ k, u }) => toHex(curve.ecdh(fromHex(k), fromHex(u))))).toEqual(cases.map(({ out }) => out));
    });

    test('a thousand in a chain', () => {
      let [k, u] = [littleEndian(9n), littleEndian(9n)];
      for (let i = 0; i < 1000; i++) [k, u] = [curve.ecdh(k, u), k];
      expect(iterated.map(({ out }) => out)).toContain(toHex(k));
    });
  });

  test('agrees with node:crypto and noble, on the twist and on keys that are not canonical too', () => {
    const edges = [2n, 3n, P - 2n, P + 2n, 2n ** 255n - 1n, 2n ** 255n + 9n, 2n ** 256n - 1n].map(littleEndian);
    const secrets = [new Uint8Array(32), new Uint8Array(32).fill(255)];
    for (const peer of [...edges, ...Array.from({ length: 24 }, () => random.bytes(32))]) {
      const secret = secrets.pop() ?? random.bytes(32);
      const privateKey = createPrivateKey(curve.exportSecretKey(secret, 'pkcs8-pem'));
      const publicKey = createPublicKey(curve.exportPublicKey(peer, 'spki-pem'));
      expect(toHex(curve.ecdh(secret, peer))).toBe(toHex(diffieHellman({ privateKey, publicKey })));
      expect(curve.getPublicKey(secret)).toEqual(noble.getPublicKey(secret));
    }
  });

  test('refuses every key of small order', () => {
    for (const u of [0n, 1n, P - 1n, P, P + 1n, ...ORDER_EIGHT].flatMap((low) => [low, low + 2n ** 255n])) {
      expectRefusal(() => curve.ecdh(random.bytes(32), littleEndian(u)), 'INVALID_PUBLIC_KEY', /small order/);
    }
  });
});

test('a key of the wrong width is named', () => {
  const { secretKey, publicKey } = x25519.keygen();
  expectRefusal(() => x25519.ecdh(secretKey.subarray(1), publicKey), 'INVALID_SECRET_KEY', /31 bytes/);
  expectRefusal(() => x25519.ecdh(secretKey, new Uint8Array(33)), 'INVALID_PUBLIC_KEY', /33 bytes/);
});
