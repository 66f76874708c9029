import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { extensionField } from '../../ts/field/extension.js';
import { runsHere } from '../../ts/runtime/features.js';
import { naiveField, parseField } from '../support/naive.js';
import { expectModel } from './extension-model.js';

const MERSENNE_61 = 2n ** 61n - 1n;

// The ends of every size class, the largest omegas, and degrees that do not divide p − 1.
const FIELDS = [
  [3n, 2, 2n],
  [5n, 32, 3n],
  [7n, 27, 3n],
  [7n, 18, 5n],
  [311n, 31, 17n],
  [65521n, 32, 65504n],
  [65519n, 2, 65518n],
  [65537n, 32, 3n],
  [1048573n, 32, 2n],
  [2n ** 31n - 1n, 18, 7n],
  [2n ** 32n - 5n, 19, 2n],
  [2n ** 32n - 99n, 8, 2n ** 32n - 101n],
  [2n ** 32n + 15n, 3, 3n],
  [2n ** 32n + 565n, 19, 2n],
  [2n ** 40n - 87n, 16, 13n],
  [MERSENNE_61, 10, 37n],
  [2n ** 63n + 29n, 4, 2n],
  [2n ** 64n - 59n, 2, 2n ** 64n - 61n],
  [2n ** 64n - 59n, 8, 2n],
  [2n ** 64n - 2n ** 32n + 1n, 10, 7n],
];

describe('the general kernels', () => {
  it.each(FIELDS)('agree with the model on GF(%s^%i), omega %s', (p, m, omega) => {
    const field = extensionField({ p, m, omega });
    expect(field.kernels.batch).toBe(p >> 32n && runsHere('wide') ? 'wide' : 'simd');
    expectModel(field);
    expectModel(field.using('scalar'));
  });

  it.each([
    [3n, 2, 2n],
    [7n, 2, 3n],
    [7n, 3, 2n],
    [5n, 4, 2n],
    [11n, 2, 10n],
  ])('find a root of exactly the squares of GF(%s^%i)', (p, m, omega) => {
    const field = extensionField({ p, m, omega });
    const elements = Array.from({ length: Number(field.order) }, (_, i) => BigInt(i));
    const squares = new Set(elements.map(naiveField(field.definition).sqr));
    const squaredRoot = (a) => (field.sqrt(a) === undefined ? undefined : field.sqr(field.sqrt(a)));
    expect(elements.map(squaredRoot)).toEqual(elements.map((a) => (squares.has(a) ? a : undefined)));
  });

  it("give PARI's answers in the papers' fields", () => {
    const { cases } = JSON.parse(readFileSync(new URL('../vectors/paper-fields.json', import.meta.url), 'utf8'));
    const ours = cases.filter(({ field }) => field.kind === 'extension');
    expect(new Set(ours.map(({ name }) => name)).size).toBe(13);
    for (const stored of ours) {
      const { p, m, omega } = parseField(stored.field);
      const F = extensionField({ p, m, omega });
      const [a, b, ...expected] = ['a', 'b', 'add', 'sub', 'mul', 'sqr', 'inv'].map((key) =>
        BigInt(`0x${stored[key]}`),
      );
      expect([F.add(a, b), F.sub(a, b), F.mul(a, b), F.sqr(a), F.inv(a)]).toEqual(expected);
    }
  });
});

/** Trial division by every monic polynomial of up to half the degree. */
function isIrreducible(p, m, omega) {
  for (let degree = 1; 2 * degree <= m; degree++) {
    for (let lower = 0; lower < p ** degree; lower++) {
      const rest = [p - omega, ...Array(m - 1).fill(0), 1];
      for (let top = m; top >= degree; top--) {
        for (let i = 0; i < degree; i++) {
          const term = Math.floor(lower / p ** i) % p;
          rest[top - degree + i] = (rest[top - degree + i] + (p - term) * rest[top]) % p;
        }
      }
      if (rest.slice(0, degree).every((c) => c === 0)) return false;
    }
  }
  return true;
}

describe('extensionField', () => {
  it('accepts exactly the irreducible binomials', () => {
    for (const p of [3, 5, 7, 13]) {
      for (let m = 2; m <= 8; m++) {
        for (let omega = 1; omega < p; omega++) {
          const make = () => extensionField({ p: BigInt(p), m, omega: BigInt(omega) });
          if (isIrreducible(p, m, omega)) expect(make().order).toBe(BigInt(p) ** BigInt(m));
          else expect(make).toThrow(/reducible/);
        }
      }
    }
  });

  const good = { p: 13n, m: 4, omega: 2n };
  it.each([
    [undefined, 'INVALID_TYPE', /an object with p, m, omega/],
    [{ ...good, w: 2n }, 'INVALID_OPTION', /'w'/],
    [{ ...good, p: 13 }, 'INVALID_TYPE', /^p must be a bigint/],
    [{ ...good, p: 2n }, 'INVALID_FIELD', /binaryField/],
    [{ ...good, p: -13n }, 'INVALID_FIELD', /odd prime/],
    [{ ...good, p: 9n }, 'INVALID_FIELD', /composite/],
    [{ ...good, p: 2n ** 64n + 13n }, 'LIMIT_EXCEEDED', /below 2\^64/],
    [{ ...good, m: 4n }, 'INVALID_TYPE', /^m must be a number/],
    [{ ...good, m: 1 }, 'INVALID_FIELD', /primeField/],
    [{ ...good, m: 2.5 }, 'INVALID_FIELD', /whole number/],
    [{ ...good, m: NaN }, 'INVALID_FIELD', /whole number/],
    [{ ...good, m: 1e9 }, 'LIMIT_EXCEEDED', /at most 32/],
    [{ p: MERSENNE_61, m: 11, omega: 37n }, 'LIMIT_EXCEEDED', /2\^640/],
    [{ ...good, omega: undefined }, 'INVALID_TYPE', /^omega must be a bigint/],
    [{ ...good, omega: 0n }, 'INVALID_FIELD', /from 1 to p − 1/],
    [{ ...good, omega: 13n }, 'INVALID_FIELD', /from 1 to p − 1/],
    [{ ...good, m: 5 }, 'INVALID_FIELD', /5 divides m but not p − 1/],
    [{ ...good, p: 11n }, 'INVALID_FIELD', /4 divides m but not p − 1/],
    [{ p: MERSENNE_61, m: 3, omega: 2n }, 'INVALID_FIELD', /a cube modulo p. The smallest omega that works is 5n/],
  ])('names the fault in case %#', (parameters, code, message) => {
    expect(() => extensionField(parameters)).toThrow(message);
    expect(() => extensionField(parameters)).toThrow(expect.objectContaining({ name: 'FieldcurveError', code }));
  });
});
