// What every group has in common, against multiples of the base point by the sums of known logarithms.
import { describe, expect, test } from 'vitest';
import { ed25519, getCurve, p256, p384, ristretto255 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';
import { draws } from '../support/draws.js';
import { orderOf, scalarOn } from '../support/groups.js';
import { onEachKernel } from '../support/kernels.js';
import { withRandomSource } from '../support/nonces.js';
import { smallCurve } from '../support/small-curves.js';

const NAMES = ['P-256', 'secp256k1', 'brainpoolP256r1', 'P-521', 'secp112r2', 'K-163', 'sect131r1', 'smartOef186'];
const SMALL = ['prime, general a', 'prime, 10 bits, n above p', 'binary, Koblitz', 'extension, degree 3'];
const GROUPS = [ed25519, ristretto255, ...NAMES.map(getCurve), ...SMALL.map((name) => smallCurve(name).curve)];

describe.each(onEachKernel(GROUPS))('%s', (title, group) => {
  const [{ Point, scalars }, n, random] = [group, orderOf(group), draws(title)];
  const { BASE, ZERO } = Point;
  const bytesOf = (k) => scalarOn(group, ((k % n) + n) % n);
  const at = (k) => BASE.multiplyUnsafe(k);
  const logarithm = 1n + random.below(n - 1n);
  const pool = [0n, 1n, logarithm, n - logarithm, 2n * logarithm, random.below(n)].flatMap((k) => [
    [k, at(k)],
    [k, at(k - 1n).add(BASE)],
  ]);

  test('every pair adds and compares, with the identity, equal and opposite points among them', () => {
    for (const [j, P] of pool) {
      expect([P.double(), P.negate()].map(String)).toEqual([at(2n * j), at(-j)].map(String));
      expect([P.is0(), P.curve]).toEqual([j % n === 0n, group]);
      for (const [k, Q] of pool.slice(0, 9)) {
        expect(P.add(Q).equals(at(j + k)) && P.subtract(Q).equals(at(j - k))).toBe(true);
        expect(P.equals(Q)).toBe((j - k) % n === 0n);
      }
    }
  });

  test('a scalar of zero bytes gives ZERO, and so does ZERO', () => {
    for (const method of ['multiply', 'multiplyUnsafe']) {
      const products = [BASE, at(3n), at(3n).precompute(), ZERO].map((P) => P[method](bytesOf(0n)));
      products.push(...[1n, 2n, n - 1n].map((k) => ZERO.precompute()[method](bytesOf(k))));
      expect(products.map(String)).toEqual(products.map(() => `${group.name} ZERO`));
    }
  });

  test.each(['msm', 'msmUnsafe'])('%s takes any count, and terms that meet or cancel', (method) => {
    const points = [...pool, [1n, BASE], [5n, at(5n).precompute()]];
    const edgy = () => random.pick([0n, 1n, 2n, n - 1n, -5n, n ** 2n + 3n, logarithm, random.below(n)]);
    const lists = [0, 1, 2, 3, 13, 35].map((count) =>
      Array.from({ length: count }, () => [...random.pick(points), edgy()]),
    );
    lists.push(...[4, 6].map((other) => [4, other, 4].map((i) => [...pool[i], logarithm])));
    for (const terms of lists) {
      const factors = terms.map(([, , k], i) => (i % 2 ? k : bytesOf(k)));
      const sum = Point[method](
        terms.map(([, point]) => point),
        factors,
      );
      expect(String(sum)).toBe(String(at(terms.reduce((total, [log, , k]) => total + log * k, 0n))));
    }
  });

  test('scalars agree with bigints', () => {
    const [j, k] = [logarithm, random.below(n)];
    const [a, b] = [j, k].map(bytesOf);
    expect([scalars.add(a, b), scalars.sub(a, b), scalars.mul(a, b), scalars.neg(a)]).toEqual(
      [j + k, j - k, j * k, -j].map(bytesOf),
    );
    expect(scalars.mul(scalars.inv(a), a)).toEqual(bytesOf(1n));
    expect([0n, j, -j, n, n ** 3n + j].map((value) => scalars.from(value))).toEqual([0n, j, -j, 0n, j].map(bytesOf));
    expect([scalars.equals(a, a.slice()), scalars.equals(a, bytesOf(j + 1n))]).toEqual([true, false]);
    const long = random.below(2n ** 1024n);
    expect(scalars.reduce(scalarOn(group, long, 128))).toEqual(bytesOf(long));
  });

  test('random scalars are in 1…n−1, and reach its upper half', () => {
    const drawn = withRandomSource(
      (bytes) => (bytes.set(random.bytes(bytes.length)), bytes),
      () => Array.from({ length: 24 }, scalars.random),
    );
    const values = drawn.map((bytes) =>
      BigInt(`0x${Buffer.from(group.params ? bytes : bytes.toReversed()).toString('hex')}`),
    );
    expect(values.filter((value) => value < 1n || value >= n)).toEqual([]);
    expect(values.some((value) => value > n / 2n)).toBe(true);
  });

  test('a scalar that is out of range or of the wrong width is named', () => {
    const [good, high] = [bytesOf(1n), scalarOn(group, n)];
    expectRefusal(() => BASE.multiply(high), 'INVALID_SECRET_KEY', /^scalar is not below n.*scalars.reduce/);
    expectRefusal(() => scalars.equals(good, high), 'INVALID_SECRET_KEY', /^b is not below n/);
    expectRefusal(() => scalars.from(1), 'INVALID_TYPE', /bigint/);
    for (const sum of [Point.msm, Point.msmUnsafe]) {
      const points = [BASE, ...Array(39).fill(at(2n)), BASE];
      for (const i of [0, 1, 37, 40]) {
        const factors = points.map((_, place) => (place === i ? high : good));
        expectRefusal(() => sum(points, factors), 'INVALID_SECRET_KEY', `scalars[${i}] is not below n`);
      }
      expectRefusal(
        () => sum([BASE], [Uint8Array.of(...good, 0)]),
        'INVALID_SECRET_KEY',
        /^scalars\[0\] has \d+ bytes/,
      );
    }
  });
});

test('points of two groups never mix, even on one curve', () => {
  const groups = [ed25519, ristretto255, p256, p384];
  for (const [{ Point, name }, other] of groups.flatMap((one) => groups.map((each) => [one, each]))) {
    if (other.Point === Point) continue;
    const why = `${other.name}, not ${name}`;
    for (const method of ['add', 'subtract', 'equals']) {
      expectRefusal(() => Point.BASE[method](other.Point.BASE), 'CURVE_MISMATCH', why);
    }
    expectRefusal(() => Point.msm([Point.BASE, other.Point.ZERO], [1n, 1n]), 'CURVE_MISMATCH', 'points[1]');
  }
  expectRefusal(() => p256.ecdh(p256.scalars.random(), ed25519.Point.BASE), 'CURVE_MISMATCH', /ed25519/);
});

test.each([ed25519, ristretto255, p256])('points of $name pass between kernels, ZERO too', (group) => {
  const [fast, plain] = [group.using('simd').Point, group.using('scalar').Point];
  const terms = [plain.BASE.double(), plain.ZERO, plain.BASE.subtract(plain.BASE)];
  expect(terms.reduce((sum, P) => sum.add(P), fast.BASE).equals(plain.BASE.multiply(3n))).toBe(true);
  expect(fast.msm(terms, [2n, 3n, 4n]).toBytes()).toEqual(plain.BASE.multiply(4n).toBytes());
});

test('msm copies its scalars as it reads them, and changes none', () => {
  const { Point, scalars } = ristretto255;
  const [reused, kept] = [scalars.from(2n), scalars.from(7n)];
  const factors = Object.defineProperty([reused, 0n, kept], 1, { get: () => (reused.set(scalars.from(3n)), reused) });
  const P = Point.BASE.double();
  expect(Point.msm([P, P, P], factors).equals(P.multiply(12n))).toBe(true);
  expect(kept).toEqual(scalars.from(7n));
  expectRefusal(() => Point.msm(Array(2 ** 20 + 1), []), 'LIMIT_EXCEEDED', /2\^20/);
});
