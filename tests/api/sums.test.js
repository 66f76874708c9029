import { deepStrictEqual, notDeepStrictEqual } from 'node:assert';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { defineCurve, getCurve, p256, p384, primeField } from '../../ts/index.js';
import { onEachKernel } from '../support/kernels.js';
import { draws } from '../support/draws.js';
import { TINY, WINDOWED, smallCurve } from '../support/small-curves.js';
import { expectRefusal, text } from './support.js';

const NAMES = ['P-256', 'secp256k1', 'brainpoolP256r1', 'P-521', 'secp112r2', 'K-163', 'sect131r1', 'smartOef186'];
const SMALL = Object.keys({ ...TINY, ...WINDOWED }).map((name) => [name, smallCurve(name).curve]);

describe.each([...onEachKernel(NAMES.map(getCurve)), ...SMALL])(
  'msmUnsafe on %s',
  (title, { Point, params: { n } }) => {
    const random = draws(title);
    const logarithms = Array.from({ length: 24 }, () => random.below(n));
    const pool = [...logarithms, 0n, n - logarithms[0], 2n * logarithms[0]].map((k) => [
      k,
      Point.BASE.multiplyUnsafe(k),
    ]);

    /** Against one multiplication of the base point, by the sum of the logarithms' multiples. */
    function expectSum(count, pick, scalar) {
      const terms = Array.from({ length: count }, (_, i) => [...pick(i), scalar(i)]);
      const sum = Point.msmUnsafe(
        terms.map(([, point]) => point),
        terms.map(([, , k]) => k),
      );
      expect(String(sum)).toBe(
        String(Point.BASE.multiplyUnsafe(terms.reduce((total, [log, , k]) => total + log * k, 0n))),
      );
    }

    test('any count, with repeated, opposite and identity points', () => {
      const edgy = () =>
        random.pick([0n, 1n, n - 1n, n, -5n, n ** 2n + 3n, random.below(n), random.below(n), random.below(n)]);
      for (const count of [0, 1, 2, 16, 17, 39, 45, 400]) expectSum(count, () => random.pick(pool), edgy);
    });

    test('terms that all meet in the same buckets', () => {
      const k = random.below(n);
      expectSum(
        70,
        () => pool[0],
        () => k,
      );
      expectSum(
        70,
        (i) => pool.at(i % 2 ? -2 : 0),
        () => k,
      );
    });
  },
);

describe('msmUnsafe', () => {
  const { BASE, msmUnsafe } = p256.Point;

  test('leaves a precomputed key working', () => {
    const { secretKey, publicKey } = p256.keygen();
    const [key, signature] = [p256.Point.fromBytes(publicKey).precompute(), p256.sign(text('m'), secretKey)];
    expect(p256.verify(signature, text('m'), key)).toBe(true);
    expect(msmUnsafe(Array(50).fill(BASE), Array(50).fill(-1n)).equals(BASE.multiply(-50n))).toBe(true);
    expect(p256.verify(signature, text('m'), key)).toBe(true);
  });

  test('names a bad argument', () => {
    expectRefusal(() => msmUnsafe([BASE], [1n, 2n]), 'INVALID_ARGUMENT', /1 items.* 2/);
    expectRefusal(() => msmUnsafe([BASE, BASE], [1n, 2]), 'INVALID_TYPE', /scalars\[1\]/);
    expectRefusal(() => msmUnsafe([BASE, p384.Point.BASE], [1n, 2n]), 'CURVE_MISMATCH', /points\[1\]/);
    expectRefusal(() => msmUnsafe(Array(2 ** 20 + 1), []), 'LIMIT_EXCEEDED', /2\^20/);
  });
});

describe('a point', () => {
  const { BASE, ZERO, fromHex } = p256.Point;
  const thrice = () => BASE.double().add(BASE);

  test('adds across kernels, and across copies of its curve', () => {
    const copy = defineCurve({ ...p256.params, field: primeField(p256.field.order) });
    const others = [p256.using('scalar'), p256.using('fma'), copy].map(({ Point }) => Point.BASE.double());
    expect(others.reduce((sum, other) => other.subtract(sum.negate()), thrice()).equals(BASE.multiply(9n))).toBe(true);
  });

  test('has coordinates and hex, as in noble', () => {
    expect([BASE.x, BASE.y, ZERO.x, ZERO.y]).toEqual([p256.params.gx, p256.params.gy, 0n, 0n]);
    expect(BASE.toHex()).toBe(`03${p256.params.gx.toString(16)}`);
    expect(fromHex(thrice().toHex(false).toUpperCase()).equals(thrice())).toBe(true);
    for (const text of ['0x?', '023']) expectRefusal(() => fromHex(text), 'INVALID_PUBLIC_KEY', /hex digits/);
    expectRefusal(() => fromHex(BASE.toBytes()), 'INVALID_TYPE', /text/);
  });

  test('is deeply equal to just the points that it equals, and prints its curve and coordinates', () => {
    deepStrictEqual(thrice(), BASE.multiply(3n));
    notDeepStrictEqual(thrice(), thrice().negate());
    notDeepStrictEqual(ZERO, p384.Point.ZERO);
    expect(inspect(BASE)).toBe(`Point { secp256r1 (0x${BASE.x.toString(16)}, 0x${BASE.y.toString(16)}) }`);
    expect(JSON.stringify(ZERO)).toContain('secp256r1 ZERO');
  });
});
