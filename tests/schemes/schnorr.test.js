import { schnorr as noble } from '@noble/curves/secp256k1.js';
import { describe, expect, test } from 'vitest';
import { schnorr, secp256k1 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';
import { onEachKernel } from '../support/kernels.js';
import { draws, fromHex, scalarBytes, toHex } from '../support/draws.js';
import { describePublished, readPublished } from '../support/published.js';

const { n } = secp256k1.params;

describe.each(onEachKernel([schnorr]))('%s', (title, curve) => {
  const random = draws(title);

  describePublished('BIP 340', () => {
    test('every case, singly and as one batch', () => {
      const { cases } = readPublished('bip340.json');
      const items = cases.map(({ sig, msg, publicKey }) => ({
        signature: fromHex(sig),
        message: fromHex(msg),
        publicKey: fromHex(publicKey),
      }));
      const expected = cases.map(({ valid }) => valid);
      expect(new Set(expected)).toEqual(new Set([true, false]));
      expect(items.map(({ signature, message, publicKey }) => curve.verify(signature, message, publicKey))).toEqual(
        expected,
      );
      expect(curve.verifyMany(items)).toEqual(expected);
      for (const { secretKey, auxRand, msg, sig, publicKey } of cases.filter((each) => each.secretKey)) {
        expect(toHex(curve.getPublicKey(fromHex(secretKey)))).toBe(publicKey);
        expect(toHex(curve.sign(...[msg, secretKey, auxRand].map(fromHex)))).toBe(sig);
      }
    });
  });

  test('signs as noble does, on messages of any length', () => {
    const secrets = [1n, 2n, n - 1n].map((value) => scalarBytes(secp256k1, value));
    for (const length of [0, 1, 32, 55, 56, 200, 32768, 32769, 70000]) {
      const [secret, message, auxRand] = [
        secrets.pop() ?? random.secret(secp256k1),
        random.bytes(length),
        random.bytes(32),
      ];
      const signature = curve.sign(message, secret, auxRand);
      expect(signature).toEqual(noble.sign(message, secret, auxRand));
      expect(curve.getPublicKey(secret)).toEqual(noble.getPublicKey(secret));
      expect(curve.verify(signature, message, curve.getPublicKey(secret))).toBe(true);
    }
  });
});

describe('arguments', () => {
  const random = draws('schnorr arguments');
  const [seed, message] = [random.bytes(48), random.bytes(9)];
  const { secretKey, publicKey } = schnorr.keygen(seed);
  const signature = schnorr.sign(message, secretKey);

  test('a seed gives the key that noble does, and signatures differ by default', () => {
    expect({ secretKey, publicKey }).toEqual(noble.keygen(seed));
    expect(schnorr.sign(message, secretKey)).not.toEqual(signature);
    expect(noble.verify(signature, message, publicKey)).toBe(true);
  });

  test('each fault is named', () => {
    for (const bad of [0n, n].map((value) => scalarBytes(secp256k1, value))) {
      expect(schnorr.isValidSecretKey(bad)).toBe(false);
      expectRefusal(() => schnorr.getPublicKey(bad), 'INVALID_SECRET_KEY', /1…n−1/);
      expectRefusal(() => schnorr.sign(message, bad), 'INVALID_SECRET_KEY', /1…n−1/);
    }
    expectRefusal(() => schnorr.sign(message, secretKey, seed), 'INVALID_ARGUMENT', /auxRand has 48 bytes/);
    const [compressed, noPoint] = [secp256k1.getPublicKey(secretKey), scalarBytes(secp256k1, 5n)];
    expect([publicKey, compressed, noPoint].map(schnorr.isValidPublicKey)).toEqual([true, false, false]);
    expectRefusal(() => schnorr.verifyOrThrow(signature, message, compressed), 'INVALID_PUBLIC_KEY', /first byte/);
    expectRefusal(() => schnorr.verifyOrThrow(signature, message, noPoint), 'INVALID_PUBLIC_KEY', /not on the curve/);
    const withSighash = Uint8Array.of(...signature, 1);
    expect(schnorr.verify(withSighash, message, publicKey)).toBe(false);
    expectRefusal(
      () => schnorr.verifyOrThrow(withSighash, message, publicKey),
      'INVALID_SIGNATURE',
      /Taproot.*sighash/,
    );
    expectRefusal(() => schnorr.verifyOrThrow(signature, seed, publicKey), 'SIGNATURE_MISMATCH', /does not match/);
  });
});
