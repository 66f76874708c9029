import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { concatBytes } from '../../ts/runtime/bytes.js';
import { naiveCurve } from '../support/naive.js';
import { expectRefusal, scalarBytes, seededKeys, text } from './support.js';

const { getCurve, p256, p384 } = library;
const CURVES = ['P-224', 'secp256k1', 'brainpoolP256r1', 'glv174', 'secp112r2', 'K-163', 'sect113r1', 'smartOef186'];

describe.each(CURVES)('points of %s', (name) => {
  const curve = getCurve(name);
  const { n, gx, gy } = curve.params;
  const { BASE, ZERO } = curve.Point;
  const model = naiveCurve(curve.field.definition, curve.params);
  const [first, second] = seededKeys(curve, 2);
  const [P, Q] = [first, second].map((key) => curve.Point.fromBytes(key.publicKey));

  test('add as the model does', () => {
    expect(BASE.toAffine()).toEqual({ x: gx, y: gy });
    expect(P.add(Q).toAffine()).toEqual(model.add(P.toAffine(), Q.toAffine()));
    expect(P.double().toAffine()).toEqual(model.add(P.toAffine(), P.toAffine()));
    expect(P.negate().toAffine()).toEqual(model.negate(P.toAffine()));
    expect(P.add(Q).subtract(Q).equals(P)).toBe(true);
    expect([P.subtract(P), ZERO.negate(), ZERO.double(), ZERO.multiply(5n)].every((R) => R.is0())).toBe(true);
    expect([P.add(ZERO), ZERO.add(P), ZERO.subtract(P).negate()].every((R) => R.equals(P))).toBe(true);
    expect([P.equals(Q), P.equals(P.negate()), P.equals(ZERO), P.is0()]).toEqual([false, false, false, false]);
  });

  test('multiply the same way by every method, on edge scalars too', () => {
    const near = (centre) => [0n, 1n, 2n, 3n, 30n, 31n, 32n, 62n, 126n].flatMap((d) => [centre + d, centre - d]);
    const table = P.precompute();
    for (const k of [...near(0n), ...near(n / 2n), 2n ** 100n - 1n, second.value, 3n * n + 1n]) {
      const expected = BASE.multiplyUnsafe(k * first.value);
      const results = [P.multiply(k), P.multiplyUnsafe(k), table.multiply(k), table.multiplyUnsafe(k)];
      expect([...results, BASE.multiply(k * first.value)].map((R) => R.equals(expected))).not.toContain(false);
    }
    expect(P.multiply(scalarBytes(curve, 11n)).toAffine()).toEqual(model.multiply(P.toAffine(), 11n));
  });

  test('come back from either encoding', () => {
    for (const R of [P, Q, P.negate(), Q.negate()]) {
      expect(curve.Point.fromBytes(R.toBytes()).toAffine()).toEqual(R.toAffine());
      expect(curve.Point.fromBytes(R.toBytes(false)).toBytes()).toEqual(R.toBytes());
      expect(curve.Point.fromAffine(R.toAffine()).equals(R)).toBe(true);
    }
  });
});

describe('bad points', () => {
  const [{ secretKey, publicKey }] = seededKeys(p256, 1);
  const whole = p256.getPublicKey(secretKey, false);
  const signature = p256.sign(text('m'), secretKey);

  test.each([
    [/identity/, Uint8Array.of(0)],
    [/hybrid/, whole.with(0, 6 + (whole[64] & 1))],
    [/neither 02 nor 03/, publicKey.with(0, 4)],
    [/not on the curve/, whole.with(64, whole[64] ^ 1)],
    [/not below the field's order/, concatBytes([2], scalarBytes(p256, p256.field.order))],
    [/has 64 bytes/, whole.subarray(1)],
    [/has 0 bytes/, new Uint8Array()],
    [/has 70000 bytes/, new Uint8Array(70_000)],
  ])('are refused everywhere: %s', (why, key) => {
    const keys = {
      staticSecret: secretKey,
      ephemeralSecret: secretKey,
      peerStatic: publicKey,
      peerEphemeral: publicKey,
    };
    expect([p256.isValidPublicKey(key), p256.verify(signature, text('m'), key)]).toEqual([false, false]);
    expectRefusal(() => p256.Point.fromBytes(key), 'INVALID_PUBLIC_KEY', why);
    expectRefusal(() => p256.ecdh(secretKey, key), 'INVALID_PUBLIC_KEY', why);
    for (const name of ['peerStatic', 'peerEphemeral']) {
      expectRefusal(() => p256.mqv({ ...keys, [name]: key }), 'INVALID_PUBLIC_KEY', name);
    }
  });

  test.each(['secp112r2', 'K-163', 'K-233', 'B-233', 'smartOef186', 'miyaji169'])(
    'outside the subgroup of %s are refused',
    (name) => {
      const curve = getCurve(name);
      const secret = scalarBytes(curve, 3n);
      let outside = 0;
      for (let x = 0n; x < 40n; x++) {
        const key = concatBytes([2], curve.field.toBytes(x));
        try {
          expect(curve.Point.fromBytes(key).multiply(-1n).toAffine().x).toBe(x);
        } catch (error) {
          expect(error.code).toBe('INVALID_PUBLIC_KEY');
          if (!/outside the subgroup/.test(error.message)) continue;
          outside++;
          expectRefusal(() => curve.ecdh(secret, key, { cofactor: true }), 'INVALID_PUBLIC_KEY', /subgroup/);
          const action = () => curve.verifyOrThrow(curve.sign(key, secret), key, key);
          expectRefusal(action, 'INVALID_PUBLIC_KEY', /subgroup/);
        }
      }
      expect(outside).toBeGreaterThan(0);
    },
  );

  test('ZERO has no coordinates, and points of two curves do not mix', () => {
    expectRefusal(() => p256.Point.ZERO.toBytes(), 'IDENTITY', /ZERO/);
    expectRefusal(() => p256.Point.ZERO.toAffine(), 'IDENTITY', /ZERO/);
    for (const method of ['add', 'subtract', 'equals']) {
      expectRefusal(() => p256.Point.BASE[method](p384.Point.BASE), 'CURVE_MISMATCH', /secp384r1, not secp256r1/);
      expectRefusal(() => p256.Point.BASE[method](publicKey), 'INVALID_TYPE', /fromBytes/);
    }
    expectRefusal(() => p256.ecdh(secretKey, p384.Point.BASE), 'CURVE_MISMATCH', /peerPublicKey/);
    expect(p256.verify(signature, text('m'), library.secp256k1.Point.BASE.precompute())).toBe(false);
    expectRefusal(() => p256.Point.fromAffine({ x: -1n, y: 0n }), 'INVALID_PUBLIC_KEY', /negative/);
    expectRefusal(() => p256.Point.BASE.multiply(2), 'INVALID_TYPE', /bigint/);
  });
});

test('precomputed keys and curves that share a module take turns', () => {
  const signers = ['K-163', 'B-163', 'secp160r1', 'secp192k1'].flatMap((name) => {
    const curve = getCurve(name);
    return seededKeys(curve, 2).map((key) => ({
      curve,
      ...key,
      point: curve.Point.fromBytes(key.publicKey).precompute(),
    }));
  });
  for (const i of [0, 3, 1, 2, 7, 4, 0, 6, 5, 3, 4]) {
    const { curve, secretKey, point } = signers[i];
    const signature = curve.sign(text(i), secretKey);
    const answers = [point, signers[i ^ 1].point].map((key) => curve.verify(signature, text(i), key));
    expect([...answers, curve.using('scalar').verify(signature, text(i), point)]).toEqual([true, false, true]);
  }
});

test('a shared x or a key that starts with a zero byte keeps its width', () => {
  const { p521 } = library;
  const secrets = seededKeys(p521, 12).map(({ secretKey }) => p521.ecdh(secretKey, p521.Point.BASE));
  expect(secrets.map((x) => x.length)).toEqual(Array(12).fill(66));
  expect(secrets.some((x) => x[0] === 0)).toBe(true);
});
