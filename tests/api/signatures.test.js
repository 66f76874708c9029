import { createHash, randomBytes, verify as nodeVerify } from 'node:crypto';
import { p256 as nobleP256 } from '@noble/curves/nist.js';
import { secp256k1 as nobleK1 } from '@noble/curves/secp256k1.js';
import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { bytesToBigint, concatBytes } from '../../ts/runtime/bytes.js';
import { naiveCurve } from '../support/naive.js';
import { RFC_6979 } from '../support/nonces.js';
import { expectRefusal, scalarBytes, seededKeys, text } from './support.js';

const { p256, p521, secp256k1, sect233k1, secp112r2 } = library;
const message = text('message');
const [{ secretKey, publicKey }, other] = seededKeys(p256, 2);

function withHighS(curve, signature) {
  const half = signature.length / 2;
  const s = curve.params.n - bytesToBigint(signature.subarray(half));
  return concatBytes(signature.subarray(0, half), scalarBytes(curve, s));
}

describe('messages and digests', () => {
  test.each(['sha1', 'sha224', 'sha256', 'sha384', 'sha512'])('%s agrees with node:crypto at every edge', (hash) => {
    const lengths = [0, 1, 55, 56, 63, 64, 65, 111, 112, 119, 120, 127, 128, 129, 32767, 32768, 32769, 65536, 100_000];
    const key = scalarBytes(p521, 7n);
    for (const length of lengths) {
      const bytes = Uint8Array.from({ length }, (_, i) => i * 7 + (i >> 8));
      const digest = createHash(hash).update(bytes).digest();
      expect(p521.sign(bytes, key, { ...RFC_6979, hash })).toEqual(
        p521.sign(digest, key, { ...RFC_6979, hash, prehash: false }),
      );
    }
  });

  test.each([
    ['longer than n, with leading zeros', concatBytes([0, 0, 0], new Uint8Array(61).fill(0xab))],
    ['not below n', new Uint8Array(32).fill(0xff)],
    ['equal to n', scalarBytes(p256, p256.params.n)],
    ['of zeros', new Uint8Array(32)],
    ['narrower than n', new Uint8Array(16).fill(0x80)],
    ['of 128 bytes', new Uint8Array(128).fill(3)],
  ])('a digest %s signs as noble does', (_, digest) => {
    const options = { prehash: false, lowS: false };
    const signature = p256.sign(digest, secretKey, { ...RFC_6979, ...options });
    expect(signature).toEqual(nobleP256.sign(digest, secretKey, options));
    expect(p256.verify(signature, digest, publicKey, options)).toBe(true);
  });

  test.each([0, 15, 129])('a digest of %i bytes throws, even beside a bad signature', (length) => {
    const digest = new Uint8Array(length);
    expectRefusal(() => p256.sign(digest, secretKey, { prehash: false }), 'INVALID_DIGEST', /16 to 128/);
    expectRefusal(() => p256.verify(digest, digest, digest, { prehash: false }), 'INVALID_DIGEST', /16 to 128/);
  });

  test('extra entropy is appended as noble appends it', () => {
    for (const extraEntropy of [Uint8Array.of(1), new Uint8Array(1024).fill(2)]) {
      expect(p256.sign(message, secretKey, { extraEntropy })).toEqual(
        nobleP256.sign(message, secretKey, { extraEntropy }),
      );
    }
    const [first, second] = [1, 2].map(() => p256.sign(message, secretKey, { extraEntropy: true }));
    expect(first).not.toEqual(second);
    expect(p256.verify(first, message, publicKey)).toBe(true);
  });
});

describe('formats', () => {
  test.each([p256, p521, library.sect571r1, library.secp160k1])('convert both ways on $name', (curve) => {
    const [key] = seededKeys(curve, 1);
    const pem = curve.exportPublicKey(key.publicKey, 'spki-pem');
    for (let i = 0; i < 8; i++) {
      const options = { ...RFC_6979, hash: 'sha256', lowS: false };
      const compact = curve.sign(text(i), key.secretKey, options);
      const der = curve.sign(text(i), key.secretKey, { ...options, format: 'der' });
      expect(nodeVerify('sha256', text(i), pem, der)).toBe(true);
      expect(curve.convertSignature(compact, 'compact', 'der')).toEqual(der);
      expect(curve.convertSignature(der, 'der', 'compact')).toEqual(compact);
    }
  });

  test('DER is strict', () => {
    const compact = concatBytes(scalarBytes(p256, 1n), scalarBytes(p256, 0x80n));
    const convert = (hex) => p256.convertSignature(Buffer.from(hex, 'hex'), 'der', 'compact');
    expect(convert('300702010102020080')).toEqual(compact);
    const padded = '30080202000102020080';
    const others = ['3006020101020180', '30810702010102020080', '30070201010202008000', '300702010102', '30020200', ''];
    for (const hex of [padded, ...others]) expectRefusal(() => convert(hex), 'INVALID_SIGNATURE', /DER/);
    expectRefusal(() => convert('3006020100020101'), 'INVALID_SIGNATURE', /outside/);
  });

  test('the wrong one gives false, and verifyOrThrow names it', () => {
    for (const [given, format] of [
      ['der', 'compact'],
      ['compact', 'der'],
    ]) {
      const signature = p256.sign(message, secretKey, { format: given });
      expect(p256.verify(signature, message, publicKey, { format })).toBe(false);
      const action = () => p256.verifyOrThrow(signature, message, publicKey, { format });
      expectRefusal(action, 'INVALID_SIGNATURE', `format: '${given}'`);
    }
  });

  test('a high s verifies everywhere but on secp256k1', () => {
    const high = withHighS(p256, p256.sign(message, secretKey));
    expect([undefined, true].map((lowS) => p256.verify(high, message, publicKey, { lowS }))).toEqual([true, false]);
    const key = secp256k1.getPublicKey(secretKey);
    const bitcoin = withHighS(secp256k1, secp256k1.sign(message, secretKey));
    expect([undefined, false].map((lowS) => secp256k1.verify(bitcoin, message, key, { lowS }))).toEqual([false, true]);
    expectRefusal(() => secp256k1.verifyOrThrow(bitcoin, message, key), 'HIGH_S', /lowS/);
  });

  test('verifyOrThrow names each other cause', () => {
    const signature = p256.sign(message, secretKey);
    expect(p256.verifyOrThrow(signature, message, publicKey)).toBeUndefined();
    expectRefusal(() => p256.verifyOrThrow(signature, message, other.publicKey), 'SIGNATURE_MISMATCH', /match/);
    expectRefusal(() => p256.verifyOrThrow(new Uint8Array(64), message, publicKey), 'INVALID_SIGNATURE', /outside/);
    expectRefusal(
      () => p256.verifyOrThrow(signature, message, publicKey.subarray(1)),
      'INVALID_PUBLIC_KEY',
      /32 bytes/,
    );
    expectRefusal(() => p256.verifyOrThrow(signature, message, p256.Point.ZERO), 'INVALID_PUBLIC_KEY', /identity/);
    expectRefusal(() => p256.verifyOrThrow(signature, message, p521.Point.BASE), 'CURVE_MISMATCH', /secp521r1/);
  });
});

describe('recovery', () => {
  test.each([true, false])('agrees with noble when lowS is %s', (lowS) => {
    for (const key of seededKeys(secp256k1, 12)) {
      const options = { format: 'recovered', lowS };
      const signature = secp256k1.sign(message, key.secretKey, options);
      expect(signature).toEqual(nobleK1.sign(message, key.secretKey, options));
      expect(secp256k1.recoverPublicKey(signature, message, { format: 'recovered' })).toEqual(key.publicKey);
      expect(secp256k1.verify(signature, message, key.publicKey, options)).toBe(true);
      signature[0] ^= 1;
      const action = () => secp256k1.verifyOrThrow(signature, message, key.publicKey, options);
      expectRefusal(action, 'SIGNATURE_MISMATCH', /recovery byte/);
    }
  });

  test('reaches all four bytes on a small curve, where x is often past n', () => {
    const toy = library.defineCurve({ field: library.primeField(97n), a: 1n, b: 4n, gx: 0n, gy: 2n, n: 89n, h: 1n });
    const bytes = new Set();
    for (const key of seededKeys(toy, 150)) {
      const signature = toy.sign(message, key.secretKey, { ...RFC_6979, format: 'recovered' });
      bytes.add(signature[0]);
      expect(toy.recoverPublicKey(signature, message)).toEqual(key.publicKey);
    }
    expect([...bytes].sort()).toEqual([0, 1, 2, 3]);
  });

  test('works through the isomorphism of a Brainpool curve', () => {
    const curve = library.brainpoolP256r1;
    for (const key of seededKeys(curve, 6)) {
      const signature = curve.sign(message, key.secretKey, { format: 'recovered' });
      expect(curve.recoverPublicKey(signature, message)).toEqual(key.publicKey);
    }
  });

  test('is refused where it cannot work', () => {
    const signature = p256.sign(message, secretKey);
    expectRefusal(() => p256.convertSignature(signature, 'compact', 'recovered'), 'INVALID_OPTION', /recovery byte/);
    expectRefusal(() => p256.recoverPublicKey(signature, message), 'INVALID_SIGNATURE', /'recovered'/);
    expectRefusal(() => p256.recoverPublicKey(concatBytes([2], signature), message), 'INVALID_SIGNATURE', /no public/);
    for (const curve of [sect233k1, secp112r2, library.oef160]) {
      expectRefusal(
        () => curve.sign(message, scalarBytes(curve, 1n), { format: 'recovered' }),
        'UNSUPPORTED',
        /cofactor/,
      );
    }
  });
});

test.each([secp112r2, sect233k1, library.miyaji160])('on $name a signature whose R has x ≥ n verifies', (curve) => {
  const { n, gx, gy } = curve.params;
  const model = naiveCurve(curve.field.definition, curve.params);
  // With a secret key of 1 and a digest of 0, the nonce k gives s = r / k.
  const G = { x: gx, y: gy };
  let [k, R] = [1n, G];
  while (R.x < n) [k, R] = [k + 1n, model.add(R, G)];
  const r = R.x % n;
  const signature = concatBytes(scalarBytes(curve, r), scalarBytes(curve, library.primeField(n).div(r, k)));
  expect(curve.verify(signature, new Uint8Array(32), curve.Point.BASE.toBytes(), { prehash: false })).toBe(true);
});

describe('verifyMany', () => {
  const curves = ['P-192', 'P-224', 'P-256', 'P-384', 'P-521', 'secp256k1', 'brainpoolP256r1', 'glv174', 'miyaji160'];

  test.each([...curves, 'brainpoolP320r1', 'K-163', 'smartOef186'])('answers as verify does on %s', (name) => {
    const curve = library.getCurve(name);
    const faults = [
      (item) => ({ ...item, message: text('other') }),
      (item) => ({ ...item, signature: item.signature.subarray(1) }),
      (item) => ({ ...item, signature: new Uint8Array(item.signature.length) }),
      (item) => ({ ...item, publicKey: item.publicKey.with(0, 5) }),
      (item) => ({ ...item, publicKey: curve.Point.ZERO }),
    ];
    const asPoint = (key) => curve.Point.fromBytes(key);
    const forms = [(key) => key, asPoint, (key) => asPoint(key).toBytes(false), (key) => asPoint(key).precompute()];
    const items = seededKeys(curve, 17).map((key, i) => {
      const bytes = i === 4 ? randomBytes(40_000) : text(i);
      const item = { signature: curve.sign(bytes, key.secretKey), message: bytes, publicKey: key.publicKey };
      return i % 3 === 2 ? faults[(i - 2) / 3](item) : { ...item, publicKey: forms[i % 4](item.publicKey) };
    });
    const expected = items.map((_, i) => i % 3 !== 2);
    expect(items.map((item) => curve.verify(item.signature, item.message, item.publicKey))).toEqual(expected);
    expect(curve.using('scalar').verifyMany(items)).toEqual(expected);
    for (const length of [0, 1, 5, 7, 17])
      expect(curve.verifyMany(items.slice(0, length))).toEqual(expected.slice(0, length));
  });

  test('names the index of a wrong type', () => {
    const item = { signature: p256.sign(message, secretKey), message, publicKey };
    expectRefusal(() => p256.verifyMany([item, { ...item, message: 'text' }]), 'INVALID_TYPE', /items\[1\]\.message/);
    expectRefusal(() => p256.verifyMany([item, item, null]), 'INVALID_TYPE', /items\[2\]/);
    expectRefusal(() => p256.verifyMany(new Array(1)), 'INVALID_TYPE', /items\[0\]/);
    expectRefusal(() => p256.verifyMany(item), 'INVALID_TYPE', /array/);
  });
});
