import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { binaryField, extensionField, p192, primeField } from '../../ts/index.js';
import { isPrime } from '../../ts/runtime/primality.js';
import { naiveField } from '../support/naive.js';
import { expectRefusal, sample } from './support.js';

const FIELDS = {
  'GF(3)': primeField(3n),
  'GF(65537)': primeField(65537n),
  '2^64 − 59': primeField(2n ** 64n - 59n),
  '2^255 − 19': primeField(2n ** 255n - 19n),
  'P-224': primeField(2n ** 224n - 2n ** 96n + 1n),
  '2^607 − 1': primeField(2n ** 607n - 1n),
  "P-192's own": p192.field,
  'GF(2^163)': binaryField([163, 7, 6, 3, 0]),
  'an OEF': extensionField({ p: 2n ** 31n - 19n, m: 6, omega: 2n }),
};

describe.each(Object.entries(FIELDS))('%s', (_, F) => {
  const model = naiveField(F.definition);
  const elements = (count, seed) => sample(fc.bigInt(1n, F.order - 1n), count, seed);

  test('raises to any power and takes roots', () => {
    for (const a of elements(4, 1)) {
      expect(F.pow(a, 2n ** 700n + 3n)).toBe(model.pow(a, 2n ** 700n + 3n));
      expect(F.pow(a, -5n)).toBe(model.inv(model.pow(a, 5n)));
      expect([a, F.neg(a)]).toContain(F.sqrt(F.sqr(a)));
      expect(F.sqrt(a) !== undefined).toBe(model.isSquare(a));
      expect(F.fromBytes(F.toBytes(a))).toBe(a);
    }
    expect([F.pow(0n, 0n), F.pow(0n, F.order - 1n), F.sqrt(0n), F.neg(0n)]).toEqual([1n, 0n, 0n, 0n]);
  });

  test('adds and multiplies as the model does, at the edges too', () => {
    const values = [0n, 1n, F.order - 1n, F.order / 2n, F.order / 2n + 1n, ...elements(3, 2)];
    for (const a of values) {
      expect([F.neg(a), F.sqr(a)]).toEqual([model.sub(0n, a), model.sqr(a)]);
      for (const b of values) for (const name of ['add', 'sub', 'mul']) expect(F[name](a, b)).toBe(model[name](a, b));
    }
    const [a] = elements(1, 3);
    for (let exponent = 0n; exponent < 70n; exponent++) expect(F.pow(a, exponent)).toBe(model.pow(a, exponent));
  });

  test('refuses what is not an element, and division by zero', () => {
    expectRefusal(() => F.add(F.order, 0n), 'INVALID_ELEMENT', /^a is not below/);
    expectRefusal(() => F.mul(1n, -1n), 'INVALID_ELEMENT', /^b is negative/);
    expectRefusal(() => F.sqr(1), 'INVALID_TYPE', /bigint/);
    expectRefusal(() => F.fromBytes(new Uint8Array(F.bytes + 1)), 'INVALID_ELEMENT', /length/);
    for (const action of [() => F.inv(0n), () => F.div(1n, 0n), () => F.pow(0n, -1n)]) {
      expectRefusal(action, 'DIVISION_BY_ZERO', /is 0/);
    }
  });
});

describe('primeField', () => {
  test('tells primes as trial division does', () => {
    const byDivision = (n) =>
      n > 1 && !Array.from({ length: Math.sqrt(n) - 1 }, (_, i) => i + 2).some((d) => n % d === 0);
    const numbers = Array.from({ length: 12_000 }, (_, n) => n);
    expect(numbers.filter((n) => isPrime(BigInt(n)))).toEqual(numbers.filter(byDivision));
  });

  // Strong pseudoprimes to base 2, the square of a Wieferich prime, and one that fools every base up to 37.
  test.each([8321n, 3215031751n, 1093n ** 2n, 318665857834031151167461n, 2n ** 523n - 1n])('refuses %s', (n) => {
    expectRefusal(() => primeField(n), 'INVALID_FIELD', /composite/);
  });

  test('refuses 2, and anything past the limit', () => {
    for (const p of [2n, 1n, 0n, -7n]) expectRefusal(() => primeField(p), 'INVALID_FIELD', /odd prime/);
    expectRefusal(() => primeField(2n ** 86243n - 1n), 'LIMIT_EXCEEDED', /2\^640/);
    expectRefusal(() => primeField(7), 'INVALID_TYPE', /bigint/);
  });
});
