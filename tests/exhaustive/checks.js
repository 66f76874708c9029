// Comparisons of the library with a small curve's whole multiplication table.
import { expect } from 'vitest';
import { bitsOf, draws, scalarBytes, toBytes } from '../support/draws.js';
import { upTo } from '../support/small-curves.js';

/** Hundreds of thousands of results are compared, which is too many for one `expect` each. */
export function expectNone(cases, isWrong) {
  expect(cases.length).toBeGreaterThan(0);
  expect(cases.filter(isWrong).slice(0, 5)).toEqual([]);
}

export const allPairs = (left, right) => left.flatMap((x) => right.map((y) => [x, y]));

export const samePoint = (P, Q) => P?.x === Q?.x && P?.y === Q?.y;

export const encodePoint = ({ field }, { x, y }, prefix = 4) =>
  toBytes((((BigInt(prefix) << BigInt(8 * field.bytes)) | x) << BigInt(8 * field.bytes)) | y, 1 + 2 * field.bytes);

export const affineOf = (point) => (point.is0() ? null : point.toAffine());

/** Every scalar by every method, on G and on each j·G. */
export function expectEveryMultiple(curve, multiples, js) {
  const { n, h } = curve.params;
  const scalars = upTo(n, 1n).map((k) => [k, scalarBytes(curve, k)]);
  const starts = js.flatMap((j) => {
    const point = curve.Point.fromAffine(multiples[j]);
    return [point, point.precompute()].map((start) => [j, start]);
  });
  for (const [j, start] of [[1n, curve.Point.BASE], ...starts]) {
    for (const method of ['multiply', 'multiplyUnsafe']) {
      expectNone(scalars, ([k, bytes]) => !samePoint(affineOf(start[method](bytes)), multiples[(j * k) % n]));
    }
  }
  const peer = encodePoint(curve, multiples[js[0]]);
  expectNone(scalars, ([k, bytes]) => {
    const shared = toBytes(multiples[(h * k * js[0]) % n].x, curve.field.bytes);
    return Buffer.compare(curve.ecdh(bytes, peer, { cofactor: true }), shared) !== 0;
  });
}

/** Each u and each v with a random partner, and with the partners for which u·G = ±v·Q. Q is keyOf(k)·G. */
export function sweepingCases(n, keyOf) {
  const random = draws(`${n} ${keyOf(1n)}`);
  return upTo(n, 1n).flatMap((k) => {
    const d = keyOf(k);
    return [
      [k - 1n, 1n + random.below(n - 1n), d],
      [random.below(n), k, d],
      [(k * d) % n, k, d],
      [n - ((k * d) % n), k, d],
    ];
  });
}

export const everyCase = (n, d) => allPairs(upTo(n), upTo(n, 1n)).map((pair) => [...pair, d]);

/** For each (u, v, d), a signature whose verification computes u·G + v·Q, for Q = d·G. It is valid if that has an r. */
export function signaturesComputing(curve, multiples, cases) {
  const { n } = curve.params;
  const inverses = [0n, 1n];
  for (const k of upTo(n, 2n)) inverses.push(((n - n / k) * inverses[n % k]) % n);
  return cases.map(([u, v, d]) => {
    const x = (multiples[(u + v * d) % n]?.x ?? 0n) % n;
    const r = x || 1n;
    const s = (r * inverses[v]) % n;
    const message = toBytes(((u * s) % n) << BigInt(128 - bitsOf(n)), 16);
    const signature = Buffer.concat([scalarBytes(curve, r), scalarBytes(curve, s)]);
    return { u, v, valid: x !== 0n, signature, message, publicKey: encodePoint(curve, multiples[d]) };
  });
}

/** Too few under any key to earn it a table, so a batch of them runs side by side. */
export const sweepUnderEveryKey = (curve, multiples) =>
  signaturesComputing(
    curve,
    multiples,
    sweepingCases(curve.params.n, (k) => curve.params.n - k),
  );

export function expectBatchVerdicts(curve, items) {
  const verdicts = curve.verifyMany(items, { prehash: false });
  expectNone(items, ({ valid }, i) => verdicts[i] !== valid);
}

/** Under one key: alone, with the key precomputed, and in a batch. */
export function expectVerdicts(curve, items) {
  const options = { prehash: false };
  for (const key of [items[0].publicKey, curve.Point.fromBytes(items[0].publicKey).precompute()]) {
    expectNone(items, ({ signature, message, valid }) => curve.verify(signature, message, key, options) !== valid);
  }
  expectBatchVerdicts(curve, items);
}
