// Every point of a tiny curve, inside the subgroup or not.
import { describe, expect, test } from 'vitest';
import { stateOf } from '../../ts/curve/point.js';
import { KERNELS } from '../support/kernels.js';
import { toBytes, toInteger } from '../support/draws.js';
import { TINY, WINDOWED, smallCurve, upTo } from '../support/small-curves.js';
import { affineOf, allPairs, encodePoint, expectNone, samePoint } from './checks.js';

/** The module's own addition, which, unlike the API, takes points outside the subgroup. */
function rawAddition(curve) {
  const width = curve.field.bytes;
  const record = (P) => (P ? encodePoint(curve, P, 2) : new Uint8Array(1 + 2 * width));
  const instance = stateOf(curve.Point.BASE).group.main.enter();
  /** P plus the identity, as the module keeps a sum. */
  function working(P) {
    instance.slots.key.set(new Uint8Array(512));
    instance.slots.secondKey.set(record(P));
    return P && instance.slots.result.slice(0, instance.call.add_points_var(0, 1, 0));
  }
  let turn = 0;
  return (P, Q, subtract) => {
    // Each of the four pairs of forms in turn.
    const asRecords = [P && turn & 2, turn++ & 4].map((bit) => Number(Boolean(bit)));
    const [left, right] = [P, Q].map((point, i) =>
      asRecords[i] ? record(point) : (working(point) ?? new Uint8Array(512)),
    );
    instance.slots.key.set(left);
    instance.slots.secondKey.set(right);
    const size = instance.call.add_points_var(...asRecords, Number(subtract));
    if (size === 0) return null;
    instance.slots.key.set(instance.slots.result.slice(0, size));
    instance.call.record_of_point_var();
    const sum = instance.slots.result.slice(0, 1 + 2 * width);
    return sum[0] ? { x: toInteger(sum.subarray(1, 1 + width)), y: toInteger(sum.subarray(1 + width)) } : null;
  };
}

/** SEC 1, 2.3.3; over GF(p^m), the parity of the lowest non-zero coefficient. */
function compressionBit({ kind, p }, field, { x, y }) {
  if (kind === 'binary') return x === 0n ? 0 : Number(field.div(y, x) & 1n);
  while (y > 0n && y % p === 0n) y /= p;
  return Number((y % p) & 1n);
}

describe.each(Object.keys(TINY))('%s', (name) => {
  const { curve, model, points, multiples } = smallCurve(name);

  test('every pair of points adds and subtracts', () => {
    const sums = allPairs([null, ...points], points).map(([P, Q]) => [P, Q, model.add(P, Q)]);
    for (const kernel of KERNELS) {
      const add = rawAddition(curve.using(kernel));
      expectNone(sums, ([P, Q, sum]) => !samePoint(add(P, Q, false), sum));
      expectNone(sums, ([P, Q, sum]) => !samePoint(add(sum, Q, true), P));
    }
  });

  test.each(KERNELS)('so does every pair in the subgroup, through the API on %s', (kernel) => {
    const { Point, params } = curve.using(kernel);
    const all = multiples.map((P) => (P ? Point.fromAffine(P) : Point.ZERO));
    const is = (point, k) => samePoint(affineOf(point), multiples[k % params.n]);
    expectNone(allPairs(upTo(params.n), upTo(params.n)), ([i, j]) => !is(all[i].add(all[j]), i + j));
    expectNone(upTo(params.n), (i) => !is(all[i].double(), 2n * i) || !is(all[i].negate(), params.n - i));
  });
});

describe.each(Object.keys({ ...TINY, ...WINDOWED }))('%s', (name) => {
  const { curve: found, definition, model, points, multiples } = smallCurve(name);

  test.each(KERNELS)('just the points of the subgroup are public keys, on %s', (kernel) => {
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
