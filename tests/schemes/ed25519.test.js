import { ed25519 as noble } from '@noble/curves/ed25519.js';
import { createPrivateKey, createPublicKey, sign, verify } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ed25519 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';
import { onEachKernel } from '../support/kernels.js';
import { draws, fromHex, toHex } from '../support/draws.js';
import { describePublished, readPublished } from '../support/published.js';
import { L, ODD_ENCODINGS, SMALL_ORDER, fromLittleEndian, joined, littleEndian, signWithTorsion } from './model.js';

const LENGTHS = [0, 1, 47, 48, 79, 80, 200, 32768, 32769, 70000];

describe.each(onEachKernel([ed25519]))('%s', (title, curve) => {
  const random = draws(title);

  describePublished('RFC 8032', () => {
    test('every Ed25519 case', () => {
      const cases = readPublished('ed25519.json').cases.filter(({ algorithm }) => algorithm === 'Ed25519');
      expect(cases).toHaveLength(5);
      for (const { secretKey, publicKey, msg, sig } of cases) {
        expect(toHex(curve.getPublicKey(fromHex(secretKey)))).toBe(publicKey);
        expect(toHex(curve.sign(fromHex(msg), fromHex(secretKey)))).toBe(sig);
        expect(curve.verify(...[sig, msg, publicKey].map(fromHex))).toBe(true);
      }
    });
  });

  test('signs as node:crypto does, and each verifies the other', () => {
    const seeds = [new Uint8Array(32), new Uint8Array(32).fill(255), ...LENGTHS.map(() => random.bytes(32))];
    seeds.forEach((seed, i) => {
      const message = random.bytes(LENGTHS.at(-i % LENGTHS.length) + 1).subarray(1);
      const key = createPrivateKey(curve.exportSecretKey(seed, 'pkcs8-pem'));
      const signature = curve.sign(message, seed);
      expect(toHex(signature)).toBe(toHex(sign(null, message, key)));
      expect(
        verify(null, message, createPublicKey(curve.exportPublicKey(curve.getPublicKey(seed), 'spki-pem')), signature),
      ).toBe(true);
      expect(curve.verify(signature, message, curve.getPublicKey(seed))).toBe(true);
      expect(curve.verify(signature, joined(message, Uint8Array.of(0)), curve.getPublicKey(seed))).toBe(false);
    });
  });

  test.each([false, true])('agrees with noble on edge input, singly and in a batch, with zip215: %s', (zip215) => {
    const message = random.bytes(10);
    const scalar = () => 1n + random.below(L - 1n);
    const mixed = SMALL_ORDER.map((T) => signWithTorsion(message, [scalar(), T], [scalar(), random.pick(SMALL_ORDER)]));
    const smallKeys = SMALL_ORDER.map((T) => signWithTorsion(message, [0n, T], [scalar(), T]));
    const smallNonces = SMALL_ORDER.map((T) => signWithTorsion(message, [scalar(), T], [0n, T]));
    const odd = ODD_ENCODINGS.flatMap((encoding) => [
      { signature: joined(encoding, new Uint8Array(32)), message, publicKey: random.pick(ODD_ENCODINGS.slice(0, 14)) },
      { ...smallKeys[0], publicKey: encoding },
    ]);
    const [R, s] = [mixed[0].signature.subarray(0, 32), fromLittleEndian(mixed[0].signature.subarray(32))];
    const unreduced = [s + L, L, 2n ** 256n - 1n].map((value) => ({
      ...mixed[0],
      signature: joined(R, littleEndian(value)),
    }));
    const items = [...mixed, ...smallKeys, ...smallNonces, ...odd, ...unreduced];

    const expected = items.map((item) => noble.verify(item.signature, item.message, item.publicKey, { zip215 }));
    expect(expected.slice(0, 24)).toEqual([true, zip215, true].flatMap((valid) => Array(8).fill(valid)));
    expect(items.map((item) => curve.verify(item.signature, item.message, item.publicKey, { zip215 }))).toEqual(
      expected,
    );
    expect(curve.verifyMany(items, { zip215 })).toEqual(expected);
    expect(
      curve.verifyMany(
        items.filter((_, i) => expected[i]),
        { zip215 },
      ),
    ).not.toContain(false);
  });
});

describe('arguments', () => {
  const random = draws('ed25519 arguments');
  const [seed, message] = [random.bytes(32), random.bytes(9)];
  const [publicKey, signature] = [ed25519.getPublicKey(seed), ed25519.sign(message, seed)];

  test('a seed gives its own key, and no seed a new one', () => {
    expect(ed25519.keygen(seed)).toEqual(noble.keygen(seed));
    expect(ed25519.keygen().secretKey).not.toEqual(ed25519.keygen().secretKey);
    expectRefusal(() => ed25519.keygen(new Uint8Array(31)), 'INVALID_SECRET_KEY', /^seed has 31 bytes/);
  });

  test('signing takes no public key', () => {
    expectRefusal(
      () => ed25519.sign(message, joined(seed, publicKey)),
      'INVALID_SECRET_KEY',
      /64 bytes.*importSecretKey/,
    );
    expectRefusal(() => ed25519.sign(message, seed, publicKey), 'INVALID_OPTION', /no public key/);
    expect([seed, joined(seed, publicKey)].map(ed25519.isValidSecretKey)).toEqual([true, false]);
  });

  test('a message that another thread could change is signed from a copy', () => {
    const shared = new Uint8Array(new SharedArrayBuffer(message.length));
    shared.set(message);
    expect(ed25519.sign(shared, seed)).toEqual(signature);
  });

  test.each([
    [signature.subarray(1), publicKey, 'INVALID_SIGNATURE', /63 bytes/],
    [signature, publicKey.subarray(1), 'INVALID_PUBLIC_KEY', /31 bytes/],
    [signature, littleEndian(2n), 'INVALID_PUBLIC_KEY', /not on the curve/],
    [signature, littleEndian(1n), 'INVALID_PUBLIC_KEY', /small order/],
    [signature, ODD_ENCODINGS.at(-1), 'INVALID_PUBLIC_KEY', /canonical/],
    [joined(littleEndian(2n), signature.subarray(32)), publicKey, 'INVALID_SIGNATURE', /an R/],
    [joined(signature.subarray(0, 32), littleEndian(L)), publicKey, 'INVALID_SIGNATURE', /an s/],
    [joined(signature.subarray(0, 32), littleEndian(1n)), publicKey, 'SIGNATURE_MISMATCH', /does not match/],
  ])('verifyOrThrow names the cause (%#)', (bad, key, code, words) => {
    expect(ed25519.verify(bad, message, key)).toBe(false);
    expect(ed25519.isValidPublicKey(key)).toBe(code !== 'INVALID_PUBLIC_KEY');
    expectRefusal(() => ed25519.verifyOrThrow(bad, message, key), code, words);
  });

  test('an unknown option throws', () => {
    ed25519.verifyOrThrow(signature, message, publicKey, { zip215: undefined });
    expectRefusal(
      () => ed25519.verify(signature, message, publicKey, { context: message }),
      'INVALID_OPTION',
      /context/,
    );
  });
});
