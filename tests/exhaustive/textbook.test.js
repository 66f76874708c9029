// Groups with n at most 4√q, where only a count of the points tells the cofactor.
import { describe, expect, test } from 'vitest';
import { defineCurve, primeField } from '../../ts/index.js';
import { expectRefusal, text } from '../api/support.js';
import { fieldOf } from '../support/kernels.js';
import { scalarBytes } from '../support/draws.js';
import { naiveCurve, naiveField } from '../support/naive.js';
import { isPrime, pointLister, upTo } from '../support/small-curves.js';
import {
  allPairs,
  encodePoint,
  expectEveryMultiple,
  expectNone,
  expectVerdicts,
  everyCase,
  signaturesComputing,
} from './checks.js';

/** A subgroup of each odd prime order that divides the count. */
function subgroupsOf(definition, a, b, points) {
  const model = naiveCurve(definition, { a, b });
  const count = BigInt(points.length + 1);
  const orders = upTo(count + 1n, 3n).filter((n) => count % n === 0n && isPrime(n));
  return orders.map((n) => {
    const base = points.find((point) => model.multiply(point, n) === null);
    const multiples = [null];
    while (multiples.length < n) multiples.push(model.add(multiples.at(-1), base));
    return { params: { a, b, gx: base.x, gy: base.y, n, h: count / n }, points, multiples };
  });
}

function expectWholeGroup(field, { params, points, multiples }) {
  const { n, h } = params;
  const curve = defineCurve({ field, ...params });
  expectRefusal(() => defineCurve({ field, ...params, h: h + 1n }), 'INVALID_CURVE', `has ${n * h} points`);
  const members = new Set(multiples.slice(1).map(({ x, y }) => `${x} ${y}`));
  expectNone(points, (P) => curve.isValidPublicKey(encodePoint(curve, P)) !== members.has(`${P.x} ${P.y}`));
  expectEveryMultiple(curve, multiples, [n - 1n]);
  expectVerdicts(curve, signaturesComputing(curve, multiples, everyCase(n, 2n)));
}

describe.each([
  [{ kind: 'prime', p: 5n }, upTo(5n)],
  [{ kind: 'prime', p: 7n }, upTo(7n)],
  [{ kind: 'prime', p: 11n }, [0n, 1n, 8n]],
  [{ kind: 'prime', p: 23n }, [1n, 20n]],
  [{ kind: 'binary', polynomial: [4, 1, 0] }, [0n, 8n]],
  [{ kind: 'binary', polynomial: [5, 2, 0] }, [0n, 1n]],
  [{ kind: 'extension', p: 5n, m: 2, omega: 2n }, [6n]],
])('field %#', (definition, as) => {
  const [F, field] = [naiveField(definition), fieldOf(definition)];
  const isSingular = (a, b) =>
    F.kind === 'binary' ? b === 0n : F.add(F.mul(4n, F.pow(a, 3n)), F.mul(27n % definition.p, F.sqr(b))) === 0n;
  const subgroups = allPairs(as, upTo(F.order))
    .filter(([a, b]) => !isSingular(a, b))
    .flatMap(([a, b]) => subgroupsOf(definition, a, b, pointLister(F, a)(b)))
    .filter(({ params: { n } }) => n * n <= 16n * F.order);

  test('every small subgroup works, or is refused because n divides h', () => {
    expect(subgroups.length).toBeGreaterThan(5);
    for (const subgroup of subgroups) {
      const { n, h } = subgroup.params;
      if (h % n !== 0n) expectWholeGroup(field, subgroup);
      else expectRefusal(() => defineCurve({ field, ...subgroup.params }), 'INVALID_CURVE', /n divides the cofactor/);
    }
  });
});

test.each([
  [11n, { a: 1n, b: 6n, gx: 2n, gy: 7n, n: 13n, h: 1n }, { x: 5n, y: 2n }],
  [23n, { a: 1n, b: 1n, gx: 17n, gy: 3n, n: 7n, h: 4n }, { x: 13n, y: 16n }],
])('the textbooks’ curve over GF(%s) doubles, signs and agrees', (p, params, doubled) => {
  const curve = defineCurve({ field: primeField(p), ...params });
  expect(curve.Point.BASE.double().toAffine()).toEqual(doubled);
  const peer = curve.keygen();
  for (const secretKey of upTo(params.n, 1n).map((k) => scalarBytes(curve, k))) {
    const publicKey = curve.getPublicKey(secretKey);
    expect(curve.verify(curve.sign(text('m'), secretKey), text('m'), publicKey)).toBe(true);
    expect(curve.ecdh(secretKey, peer.publicKey)).toEqual(curve.ecdh(peer.secretKey, publicKey));
  }
});

test('points are counted up to a field of order 2^16, and a point of order 2 makes no curve', () => {
  // y² = x³ + 1 has (0, 1) of order 3 and (−1, 0) of order 2, among p + 1 points when p is 2 modulo 3.
  const ofOrder3 = (p) => ({ field: primeField(p), a: 0n, b: 1n, gx: 0n, gy: 1n, n: 3n, h: (p + 1n) / 3n });
  expect(defineCurve(ofOrder3(65423n)).params.h).toBe(21808n);
  expectRefusal(() => defineCurve(ofOrder3(65537n)), 'INVALID_CURVE', /above 2\^16/);
  expectRefusal(() => defineCurve({ ...ofOrder3(5n), gx: 4n, gy: 0n, n: 2n, h: 3n }), 'INVALID_CURVE', /odd/);
});
