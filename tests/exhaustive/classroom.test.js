// Groups for study whose order is composite, is even or divides h: every point of a tiny curve serves as G.
import { describe, expect, test } from 'vitest';
import { defineCurve, primeField } from '../../ts/index.js';
import { multiplyBy } from '../../ts/lab/multiply.js';
import { expectRefusal } from '../api/support.js';
import { scalarBytes } from '../support/draws.js';
import { KERNELS, fieldOf } from '../support/kernels.js';
import { naiveCurve } from '../support/naive.js';
import { isPrime, pointLister, upTo } from '../support/small-curves.js';
import { affineOf, allPairs, encodePoint, expectNone, samePoint } from './checks.js';

/** Some of these groups are not cyclic, and the second has the point (0, 0). */
const CURVES = {
  'y² = x³ + x + 1 over GF(23)': [{ kind: 'prime', p: 23n }, 1n, 1n],
  'y² = x³ − x over GF(29)': [{ kind: 'prime', p: 29n }, 28n, 0n],
  'y² = x³ + 2 over GF(7)': [{ kind: 'prime', p: 7n }, 0n, 2n],
  'y² = x³ − 3x + 3 over GF(31)': [{ kind: 'prime', p: 31n }, 28n, 3n],
  'a curve over GF(2⁴)': [{ kind: 'binary', polynomial: [4, 1, 0] }, 8n, 9n],
  'a Koblitz curve over GF(2⁵)': [{ kind: 'binary', polynomial: [5, 2, 0] }, 0n, 1n],
  'a curve over GF(5²)': [{ kind: 'extension', p: 5n, m: 2, omega: 2n }, 1n, 1n],
};

function multiplesOf(model, G) {
  const multiples = [null];
  for (let P = G; P; P = model.add(P, G)) multiples.push(P);
  return multiples;
}

function expectGroup(curve, multiples, points) {
  const { Point, scalars, params } = curve;
  const all = multiples.map((P) => (P ? Point.fromAffine(P) : Point.ZERO));
  const is = (point, k) => samePoint(affineOf(point), multiples[k % params.n]) && point.is0() === (k % params.n === 0n);
  expectNone(allPairs(upTo(params.n), upTo(params.n)), ([j, k]) => {
    const [P, Q, [a, b]] = [all[j], all[k], [j, k].map((value) => scalarBytes(curve, value))];
    const products = [
      P.multiply(b),
      P.multiplyUnsafe(k),
      P.precompute().multiply(k),
      Point.BASE.multiply(scalars.mul(a, b)),
    ];
    const sums = [P.add(Q), P.subtract(Q.negate()), Point.BASE.multiplyUnsafe(scalars.add(a, b))];
    const both = [Point.msm, Point.msmUnsafe].map((sum) => sum([P, Q], [b, a]));
    const areRight = (results, log) => results.every((R) => is(R, log));
    return (
      !(areRight(products, j * k) && areRight(sums, j + k) && areRight(both, 2n * j * k)) || P.equals(Q) !== (j === k)
    );
  });
  expectNone(all.slice(1), (P, i) => !is(Point.fromBytes(P.toBytes()).double(), BigInt(2 * i + 2)));
  for (const P of points.filter((each) => !multiples.some((multiple) => samePoint(multiple, each)))) {
    expectRefusal(() => Point.fromBytes(encodePoint(curve, P)), 'INVALID_PUBLIC_KEY', /no multiple of G/);
    expectRefusal(() => Point.fromAffine(P), 'INVALID_PUBLIC_KEY', /no multiple of G/);
  }
}

describe.each(Object.entries(CURVES))('%s', (_, [definition, a, b]) => {
  const [field, model] = [fieldOf(definition), naiveCurve(definition, { a, b })];
  const points = pointLister(model.field, a)(b);
  const count = BigInt(points.length + 1);

  test('every point is a G of its own order, and of no other', () => {
    const tried = new Set();
    for (const G of points) {
      const multiples = multiplesOf(model, G);
      const n = BigInt(multiples.length);
      const given = { field, a, b, gx: G.x, gy: G.y, n, h: count / n, study: true };
      const curve = defineCurve(given);
      for (const wrong of upTo(count + 1n, 2n).filter((other) => other !== n && count % other === 0n)) {
        expectRefusal(
          () => defineCurve({ ...given, n: wrong, h: count / wrong }),
          'INVALID_CURVE',
          /not the order of G/,
        );
      }
      if ((isPrime(n) && n > 2n && given.h % n !== 0n) || tried.has(n)) continue;
      tried.add(n);
      expectRefusal(() => defineCurve({ ...given, study: false }), 'INVALID_CURVE', /study: true/);
      for (const kernel of KERNELS) expectGroup(curve.using(kernel), multiples, points);
    }
    expect(tried.size).toBeGreaterThan(0);
  });
});

const textbook = { field: primeField(23n), a: 1n, b: 1n, gx: 3n, gy: 10n, n: 28n, h: 1n, study: true };

test('two examples from textbooks', () => {
  const second = { field: primeField(97n), a: 2n, b: 3n, gx: 3n, gy: 6n, n: 5n, h: 20n, study: true };
  expect([textbook, second].map((each) => defineCurve(each).Point.BASE.double().toAffine())).toEqual([
    { x: 7n, y: 12n },
    { x: 80n, y: 10n },
  ]);
  expectRefusal(() => defineCurve({ ...second, h: 10n }), 'INVALID_CURVE', /has 100 points/);
  expectRefusal(() => defineCurve({ ...textbook, n: 1n, h: 28n }), 'INVALID_CURVE', /not prime/);
});

test('a group too large for doubling and adding to be the usual method', () => {
  const [definition, a, b] = [{ kind: 'prime', p: 2003n }, 1n, 3n];
  const model = naiveCurve(definition, { a, b });
  const points = pointLister(model.field, a)(b);
  const multiples = points
    .slice(0, 8)
    .map((G) => multiplesOf(model, G))
    .reduce((x, y) => (x.length > y.length ? x : y));
  const [{ x: gx, y: gy }, n] = [multiples[1], BigInt(multiples.length)];
  expect(n > 512n && !isPrime(n)).toBe(true);
  const { Point } = defineCurve({
    field: fieldOf(definition),
    a,
    b,
    gx,
    gy,
    n,
    h: BigInt(points.length + 1) / n,
    study: true,
  });
  const halfway = Point.BASE.multiply(n / 2n);
  expectNone(upTo(n), (k) => !samePoint(affineOf(Point.BASE.multiply(k)), multiples[k]));
  expectNone(upTo(n), (k) => !samePoint(affineOf(halfway.multiply(k)), multiples[((n / 2n) * k) % n]));
  const sum = Point.msmUnsafe(Array(99).fill(halfway), Array(99).fill(3n));
  expect(affineOf(sum)).toEqual(multiples[((n / 2n) * 297n) % n]);
});

test('scalars are modulo n, where only some have an inverse', () => {
  const { scalars } = defineCurve(textbook);
  const [three, four] = [3n, 4n].map((k) => scalars.from(k));
  expect([scalars.inv(three), scalars.reduce(Uint8Array.of(1, 0)), scalars.sub(three, four)].map(String)).toEqual([
    '19',
    '4',
    '27',
  ]);
  expectRefusal(() => scalars.inv(four), 'DIVISION_BY_ZERO', /shares a factor/);
  expectRefusal(() => scalars.mul(three, Uint8Array.of(28)), 'INVALID_SECRET_KEY', /^b is not below n/);
});

test('its protocols are refused', () => {
  const curve = defineCurve(textbook).using('scalar');
  const calls = [
    'keygen',
    'getPublicKey',
    'sign',
    'verify',
    'verifyMany',
    'ecdh',
    'mqv',
    'exportPublicKey',
    'hashToCurve',
  ];
  for (const name of calls)
    expectRefusal(() => curve[name](), 'UNSUPPORTED', `${name} needs a G whose order is an odd prime`);
  expectRefusal(() => multiplyBy('binary', curve.Point.BASE, 3n), 'UNSUPPORTED', /odd prime/);
  expect(curve.Point.BASE.curve).toBe(curve);
});
