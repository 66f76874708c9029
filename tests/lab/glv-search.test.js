import { describe, expect, it } from 'vitest';
import { defineCurve, glv174 } from '../../ts/index.js';
import { multiplyBy, searchGlvCurves } from '../../ts/lab/index.js';

const upTo = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const isPrime = (n) => upTo(2, Math.floor(Math.sqrt(n))).every((d) => n % d);

/** The prime orders of y² = x³ + b over every b, by counting points. */
function primeOrders(p) {
  const roots = new Array(p).fill(0);
  for (let y = 0; y < p; y++) roots[(y * y) % p]++;
  const cubes = upTo(0, p - 1).map((x) => x ** 3 % p);
  const orders = upTo(1, p - 1).map((b) => cubes.reduce((count, cube) => count + roots[(cube + b) % p], 1));
  return [...new Set(orders)].filter((n) => n !== p && isPrime(n)).sort((a, b) => a - b);
}

describe('searchGlvCurves', () => {
  it('finds every prime order that counting points finds, and a curve that has it', () => {
    const primes = upTo(8, 10).flatMap((k) => upTo(1, Math.min(300, 2 ** (k - 1) - 1)).map((c) => 2 ** k - c));
    const expected = primes.filter(isPrime).flatMap((p) => primeOrders(p).map((n) => [BigInt(p), BigInt(n)]));
    const { curves, complete } = searchGlvCurves({ minBits: 8, maxBits: 10, maxC: 300 });
    expect(expected.length).toBeGreaterThan(20);
    expect([curves.map(({ field, n }) => [field.order, n]), complete]).toEqual([expected, true]);
    for (const found of curves) expect(defineCurve(found).params.n).toBe(found.n);
  });

  it('finds the paper’s curve, and the GLV method runs on all that it finds', () => {
    const { curves } = searchGlvCurves({ minBits: 160, maxBits: 176, maxC: 15 });
    const theirs = curves.find(({ n }) => n === glv174.params.n);
    expect([theirs.field.order, theirs.b]).toEqual([2n ** 174n - 3n, glv174.params.b]);
    for (const found of curves) {
      const { BASE } = defineCurve(found).Point;
      expect(multiplyBy('glv-jsf', BASE, 3n ** 99n).point.equals(BASE.multiply(3n ** 99n))).toBe(true);
    }
  });

  it('says when it stops at the limit, and only if there are more', () => {
    const query = { minBits: 32, maxBits: 40, maxC: 200 };
    const { length } = searchGlvCurves(query).curves;
    expect(searchGlvCurves({ ...query, limit: length }).complete).toBe(true);
    const short = searchGlvCurves({ ...query, limit: 2 });
    expect([short.curves.length, short.complete, short.note]).toEqual([2, false, expect.stringMatching(/limit of 2/)]);
  });

  it.each([
    [{ minBits: 7 }, 'INVALID_ARGUMENT', /minBits/],
    [{ minBits: 177 }, 'INVALID_ARGUMENT', /above maxBits/],
    [{ maxBits: 641 }, 'LIMIT_EXCEEDED', /maxBits/],
    [{ maxC: 15n }, 'INVALID_TYPE', /maxC/],
    [{ maxC: 2000 }, 'LIMIT_EXCEEDED', /over 17 sizes it is at most 1927/],
    [{ cofactor: 1 }, 'INVALID_OPTION', /cofactor/],
  ])('refuses %o', (change, code, message) => {
    const search = () => searchGlvCurves({ minBits: 160, maxBits: 176, maxC: 15, ...change });
    expect(search).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  });
});
