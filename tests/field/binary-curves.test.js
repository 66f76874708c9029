// What only a binary curve does: decompression by solving a quadratic, and the subgroup check by traces.
import { createECDH } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { binaryField, defineCurve } from '../../ts/index.js';
import { KERNELS, STANDARD, onEachKernel } from '../support/kernels.js';
import { draws, toBytes, toHex } from '../support/draws.js';
import { naiveCurve } from '../support/naive.js';

const isPrime = (n) => Array.from({ length: n - 2 }, (_, i) => i + 2).every((divisor) => n % divisor !== 0);

/** The first curve with this cofactor, a from `firstA` up, and all its points. */
function smallCurve(polynomial, firstA, h) {
  const field = binaryField(polynomial);
  const elements = Array.from({ length: Number(field.order) }, (_, i) => BigInt(i));
  const { field: F } = naiveCurve(field.definition, {});
  const roots = elements.map(() => []);
  for (const z of elements) roots[F.sqr(z) ^ z].push(z);
  for (const b of elements.slice(1)) {
    for (const a of elements.slice(firstA, firstA + 2)) {
      const above = (x) =>
        x ? roots[x ^ a ^ F.div(b, F.sqr(x))].map((z) => F.mul(x, z)) : [F.pow(b, field.order / 2n)];
      const points = elements.flatMap((x) => above(x).map((y) => ({ x, y })));
      const n = (points.length + 1) / h;
      if (!Number.isInteger(n) || !isPrime(n)) continue;
      const model = naiveCurve(field.definition, { a, b });
      const G = points.map((P) => model.multiply(P, BigInt(h))).find(Boolean);
      return { model, points, G, curve: defineCurve({ field, a, b, gx: G.x, gy: G.y, n: BigInt(n), h: BigInt(h) }) };
    }
  }
  throw new Error('There is no such curve');
}

describe.each([
  ['odd degree, cofactor 2', [7, 1, 0], 1, 2],
  ['odd degree, cofactor 2, general a', [7, 1, 0], 3, 2],
  ['odd degree, cofactor 4', [9, 1, 0], 0, 4],
  ['odd degree, cofactor 4, general a', [9, 4, 0], 6, 4],
  ['even degree, cofactor 2', [8, 4, 3, 1, 0], 32, 2],
  ['even degree, cofactor 4, a = 1', [10, 3, 0], 1, 4],
  ['even degree, cofactor 6', [10, 3, 0], 128, 6],
  ['odd degree, cofactor 8', [11, 2, 0], 0, 8],
])('%s', (_, polynomial, firstA, h) => {
  test('exactly the subgroup is accepted, and each encoding gives its own point', () => {
    const { model, points, G, curve } = smallCurve(polynomial, firstA, h);
    const element = (value) => toHex(toBytes(value, curve.field.bytes));
    const full = ({ x, y }) => `04${element(x)}${element(y)}`;
    const members = [];
    for (let P = G; P; P = model.add(P, G)) members.push(P);
    const expected = new Map(members.map((P) => [`0${2n + (model.field.div(P.y, P.x) & 1n)}${element(P.x)}`, full(P)]));
    const compressed = Array.from(
      { length: 2 << polynomial[0] },
      (_, i) => `0${2 + (i & 1)}${element(BigInt(i >> 1))}`,
    );

    for (const { isValidPublicKey, Point } of KERNELS.map((kernel) => curve.using(kernel))) {
      const accepted = (encodings) => encodings.filter((hex) => isValidPublicKey(Buffer.from(hex, 'hex'))).sort();
      expect(accepted(points.map(full))).toEqual([...expected.values()].sort());
      expect(accepted(compressed)).toEqual([...expected.keys()].sort());
      const recoded = (hex, short) => toHex(Point.fromBytes(Buffer.from(hex, 'hex')).toBytes(short));
      expect([...expected].map(([short, long]) => [recoded(long, true), recoded(short, false)])).toEqual([...expected]);
    }
  });
});

describe.each(onEachKernel(STANDARD.filter(({ field }) => field.kind === 'binary')))('%s', (title, curve) => {
  const secret = draws(title).secret(curve);

  test('compresses and decompresses as node:crypto does', () => {
    const peer = createECDH(curve.name);
    peer.setPrivateKey(secret);
    const short = peer.getPublicKey(null, 'compressed');
    expect(toHex(curve.getPublicKey(secret))).toBe(toHex(short));
    expect(toHex(curve.Point.fromBytes(short).toBytes(false))).toBe(peer.getPublicKey('hex'));
  });

  test('refuses a key plus the point of order two', () => {
    const { field, params } = curve;
    const P = curve.Point.BASE.multiply(secret).toAffine();
    const { x, y } = naiveCurve(field.definition, params).add(P, { x: 0n, y: field.sqrt(params.b) });
    expect(() => curve.Point.fromAffine({ x, y })).toThrow(/subgroup/);
  });
});
