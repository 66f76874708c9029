// Every point of a tiny curve, inside the subgroup or not.
import { describe, expect, test } from 'vitest';
import { PointState } from '../../ts/curve/point-state.js';
import { stateOf } from '../../ts/curve/point.js';
import { kernelsOf } from '../support/kernels.js';
import { toBytes } from '../support/draws.js';
import { TINY, WINDOWED, smallCurve, upTo } from '../support/small-curves.js';
import { affineOf, allPairs, encodePoint, expectNone, samePoint } from './checks.js';

/** The points under the API, which takes none outside the subgroup. Each is both affine and a sum with another z. */
function statesOn(curve, points) {
  const { group } = stateOf(curve.Point.BASE);
  const base = PointState.baseOf(group);
  return points.map((P, i) => {
    const state = P ? PointState.at(group, P) : PointState.zeroOf(group);
    return [P, i % 2 ? state : state.plus(base).plus(base, true)];
  });
}

const modelOf = (state) => (state.record[0] ? state.affine : null);

/** SEC 1, 2.3.3; over GF(p^m), the parity of the lowest non-zero coefficient. */
function compressionBit({ kind, p }, field, { x, y }) {
  if (kind === 'binary') return x === 0n ? 0 : Number(field.div(y, x) & 1n);
  while (y > 0n && y % p === 0n) y /= p;
  return Number((y % p) & 1n);
}

describe.each(Object.keys(TINY))('%s', (name) => {
  const { curve, model, points, multiples } = smallCurve(name);

  test.each(kernelsOf(curve))('every pair of points adds, subtracts and compares, on %s', (kernel) => {
    const all = [null, ...points];
    const [left, right] = [all, all.toReversed()].map((each) => statesOn(curve.using(kernel), each));
    expectNone(allPairs(left, right), ([[P, p], [Q, q]]) => {
      const sum = p.plus(q);
      return !sum.plus(q, true).equals(p) || p.equals(q) !== (P === Q) || !samePoint(modelOf(sum), model.add(P, Q));
    });
    expectNone(left, ([P, p]) => !samePoint(modelOf(p.doubled()), model.add(P, P)));
    expectNone(left, ([P, p]) => !samePoint(modelOf(p.negated()), model.negate(P)));
  });

  test.each(kernelsOf(curve))('so does every pair in the subgroup, through the API on %s', (kernel) => {
    const { Point, params } = curve.using(kernel);
    const all = multiples.map((P) => (P ? Point.fromAffine(P) : Point.ZERO));
    const is = (point, k) => samePoint(affineOf(point), multiples[k % params.n]);
    expectNone(allPairs(upTo(params.n), upTo(params.n)), ([i, j]) => !is(all[i].add(all[j]), i + j));
    expectNone(upTo(params.n), (i) => !is(all[i].double(), 2n * i) || !is(all[i].negate(), params.n - i));
  });
});

describe.each(Object.keys({ ...TINY, ...WINDOWED }))('%s', (name) => {
  const { curve: found, definition, model, points, multiples } = smallCurve(name);

  test.each(kernelsOf(found))('just the points of the subgroup are public keys, on %s', (kernel) => {
    const curve = found.using(kernel);
    const subgroup = new Map(
      multiples.slice(1).map((P) => [`${P.x} ${compressionBit(definition, model.field, P)}`, P]),
    );
    expect(subgroup.size).toBe(multiples.length - 1);
    const widest = 1n << BigInt(8 * curve.field.bytes);
    const xs = upTo(curve.field.order + 2n).filter((x) => x < widest);
    expectNone(allPairs(xs, [0, 1]), ([x, bit]) => {
      const [key, P] = [Buffer.of(2 + bit, ...toBytes(x, curve.field.bytes)), subgroup.get(`${x} ${bit}`)];
      if (!P) return curve.isValidPublicKey(key);
      const point = curve.Point.fromBytes(key);
      return !samePoint(point.toAffine(), P) || !key.equals(point.toBytes());
    });

    const members = new Set([...subgroup.values()].map(({ x, y }) => `${x} ${y}`));
    const candidates = name in TINY ? allPairs(xs, xs) : points.map(({ x, y }) => [x, y]);
    expectNone(
      candidates,
      ([x, y]) => curve.isValidPublicKey(encodePoint(curve, { x, y })) !== members.has(`${x} ${y}`),
    );
  });
});
