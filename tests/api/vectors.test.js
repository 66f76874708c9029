// Vectors against the naive model, on every layout of block: one lane or several, and turns of 2, 4 and 8 bytes.
import { describe, expect, test } from 'vitest';
import { binaryField, extensionField, oef160, p192, primeField } from '../../ts/index.js';
import { draws } from '../support/draws.js';
import { KERNELS } from '../support/kernels.js';
import { naiveField } from '../support/naive.js';
import { expectRefusal } from './support.js';

const BABY_BEAR = 15n * 2n ** 27n + 1n;
const GOLDILOCKS = 2n ** 64n - 2n ** 32n + 1n;
const BN254 = 0x30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001n;

/** Each with a length that takes more than one run through its module. */
const FIELDS = [
  ['GF(3)', primeField(3n), 2100],
  ['BabyBear', primeField(BABY_BEAR), 4200],
  ['2^32 − 2^20 + 1', primeField(2n ** 32n - 2n ** 20n + 1n), 2100],
  ['Goldilocks', primeField(GOLDILOCKS), 2100],
  ['BN254', primeField(BN254), 900],
  ["P-192's own", p192.field, 600],
  ['2^607 − 1', primeField(2n ** 607n - 1n), 200],
  ['GF(2^8)', binaryField([8, 4, 3, 1, 0]), 700],
  ['GF(2^163)', binaryField([163, 7, 6, 3, 0]), 700],
  ['GF(257^4)', extensionField({ p: 257n, m: 4, omega: 3n }), 300],
  ['BabyBear^4', extensionField({ p: BABY_BEAR, m: 4, omega: 11n }), 450],
  ['Goldilocks^2', extensionField({ p: GOLDILOCKS, m: 2, omega: 7n }), 450],
  ["oef160's own", oef160.field, 700],
];

const ON_EACH_KERNEL = FIELDS.flatMap(([name, field, long]) =>
  KERNELS.filter((kernel) => field.using(kernel).kernels.batch === kernel).map((kernel) => [
    `${name} on ${kernel}`,
    field.using(kernel),
    long,
  ]),
);

const listOf = (length, make) => Array.from({ length }, (_, i) => make(i));

describe.each(ON_EACH_KERNEL)('%s', (title, F, long) => {
  const [model, random] = [naiveField(F.definition), draws(title)];
  const element = () => (random.below(8n) === 0n ? random.pick([0n, 1n, F.order - 1n]) : random.below(F.order));
  const index = (bound) => Number(random.below(BigInt(bound)));
  const total = (values) => values.reduce((sum, value) => model.add(sum, value), 0n);
  const valueAt = (terms, x) => terms.reduceRight((value, term) => model.add(model.mul(value, x), term), 0n);
  const expectElements = (vector, elements) => expect(F.unpack(vector).join()).toBe(elements.join());
  const LENGTHS = [0, 1, 2, 7, 8, long + 1];

  test('computes element by element, with a vector of any kernel or one element on either side', () => {
    for (const length of LENGTHS) {
      const [a, b, x] = [listOf(length, element), listOf(length, element), element()];
      const [left, right] = [F.pack(a), F.using('scalar').pack(b)];
      expect(left.length).toBe(length);
      for (const name of ['add', 'sub', 'mul']) {
        const expected = a.map((value, i) => model[name](value, b[i]));
        expectElements(F[`${name}Many`](left, right), expected);
        if (name === 'mul') expect(F.dot(left, right)).toBe(total(expected));
      }
      const shifted = a.map((value) => model.sub(x, value));
      expectElements(F.subMany(x, left), shifted);
      expectElements(F.addMany(F.subMany(left, x), x), a);
      // The spare lanes of this one are not 0.
      expect(F.sum(F.subMany(x, left))).toBe(total(shifted));
      expect(F.sum(F.mulMany(left, x))).toBe(model.mul(total(a), x));
      const units = F.pack(a.map((value) => value || 1n));
      expectElements(F.mulMany(F.invMany(units), units), Array(length).fill(1n));
    }
  });

  test('is indexed, sliced, taken from and joined as an array is', () => {
    for (const length of LENGTHS.slice(1)) {
      const elements = listOf(length, element);
      const vector = F.pack(elements);
      for (const i of [0, -1, -length, index(length)]) expect(vector.at(i)).toBe(elements.at(i));
      const start = index(length);
      const ranges = [[], [start], [-1], [0, -1], [length], [start, start + index(length - start + 1)]];
      const parts = ranges.map((range) => vector.slice(...range));
      ranges.forEach((range, i) => expectElements(parts[i], elements.slice(...range)));
      const joined = ranges.flatMap((range) => elements.slice(...range));
      expectElements(F.concat(...parts), joined);
      const indices = listOf(11, () => index(length));
      const taken = indices.map((i) => elements[i]);
      for (const list of [indices, Uint16Array.from(indices)]) expectElements(vector.take(list), taken);
    }
    expect([F.concat().length, F.pack([]).take([]).length, F.pack([]).slice().length]).toEqual([0, 0, 0]);
  });

  test('goes to bytes and back', () => {
    for (const length of LENGTHS) {
      const elements = listOf(length, element);
      const hex = elements.map((value) => value.toString(16).padStart(2 * F.bytes, '0')).join('');
      expect(Buffer.from(F.unpackBytes(F.pack(elements))).toString('hex')).toBe(hex);
      expectElements(F.packBytes(Buffer.from(`ff${hex}`, 'hex').subarray(1)), elements);
    }
    if (F.order === 256n) return;
    const bytes = new Uint8Array((long + 3) * F.bytes);
    bytes.set(Buffer.from(F.order.toString(16).padStart(2 * F.bytes, '0'), 'hex'), (long + 1) * F.bytes);
    expectRefusal(() => F.packBytes(bytes), 'INVALID_ELEMENT', new RegExp(`^Element ${long + 1} of bytes`));
  });

  test('makes powers, and evaluates polynomials', () => {
    for (const length of LENGTHS) {
      const [x, powers] = [length === 2 ? 0n : random.below(F.order - 2n) + 2n, [1n]];
      while (powers.length < length) powers.push(model.mul(powers.at(-1), x));
      expectElements(F.powers(x, length), powers.slice(0, length));
    }
    for (const [terms, count] of [
      [0, 3],
      [3, 0],
      [1, 1],
      [9, 5],
      [2, long],
      [long, 1],
    ]) {
      const [coefficients, points] = [listOf(terms, element), listOf(count, element)];
      const values = points.map((x) => valueAt(coefficients, x));
      expectElements(F.evaluate(F.pack(coefficients), F.pack(points)), values);
    }
  });

  test('transforms wherever it has a root', () => {
    for (const n of [1, 2, 4, 8, 16, 32].filter((n) => (F.order - 1n) % BigInt(n) === 0n)) {
      const root = model.pow(F.rootOfUnity(n), 2n * random.below(16n) + 1n);
      const points = listOf(n, (k) => model.pow(root, BigInt(k)));
      expect([new Set(points).size, model.pow(root, BigInt(n))]).toEqual([n, 1n]);
      const coefficients = listOf(n, element);
      const values = points.map((x) => valueAt(coefficients, x));
      const vector = F.pack(coefficients);
      expectElements(F.ntt(vector, root), values);
      expectElements(F.intt(F.pack(values), root), coefficients);
      expectElements(vector, coefficients);
    }
  });

  if ((F.order - 1n) % 2n ** 15n !== 0n) return;

  // A geometric series has a closed form, which checks every value: (1 − x·rootᵏ)·Xₖ = 1 − xⁿ.
  test('transforms a vector that is far larger than its module', () => {
    const n = F.kind === 'prime' && F.order > 2n ** 64n ? 2 ** 14 : 2 ** 15;
    const [root, x] = [F.rootOfUnity(n), random.below(F.order)];
    const series = F.powers(x, n);
    const values = F.ntt(series, root);
    const products = F.mulMany(values, F.subMany(1n, F.mulMany(F.powers(root, n), x)));
    expect([...new Set(F.unpack(products))]).toEqual([model.sub(1n, model.pow(x, BigInt(n)))]);
    expect(Buffer.compare(F.unpackBytes(F.intt(values, root)), F.unpackBytes(series))).toBe(0);
  });
});

test("BN254's root of order 2^28 is the usual one, a power of 5", () => {
  expect(primeField(BN254).rootOfUnity(2 ** 28)).toBe(
    19103219067921713944291392827692070036145651957329286315305642004821462161904n,
  );
});

test('a vector of 2^20 elements needs no more of a module than a short one', () => {
  const [F, n] = [primeField(BABY_BEAR), 2 ** 20];
  const [root, series] = [F.rootOfUnity(n), F.powers(3n, n)];
  const values = F.ntt(series, root);
  expect(values.at(0)).toBe(F.div(F.pow(3n, BigInt(n)) - 1n, 2n));
  expect(F.sum(values)).toBe(BigInt(n));
  expect(Buffer.compare(F.unpackBytes(F.intt(values, root)), F.unpackBytes(series))).toBe(0);
});

describe('an error names', () => {
  const F = primeField(97n);
  const [v, empty] = [F.pack([1n, 2n, 3n, 4n]), F.pack([])];
  const other = primeField(5n).pack([1n]);
  const ones = Array(4300).fill(1n);

  test.each([
    [() => v.at(4), 'INVALID_ARGUMENT', /^index is 4, but must be a whole number from -4 to 3/],
    [() => v.at(-5), 'INVALID_ARGUMENT', /^index is -5/],
    [() => v.at(0.5), 'INVALID_ARGUMENT', /^index is 0.5/],
    [() => v.at(1n), 'INVALID_TYPE', /^index must be a number.*Write 7, not 7n/],
    [() => empty.at(0), 'INVALID_ARGUMENT', /^index is 0, but the vector is empty/],
    [() => v.slice(0, 5), 'INVALID_ARGUMENT', /^end is 5/],
    [() => v.slice(NaN), 'INVALID_ARGUMENT', /^start is NaN/],
    [() => v.slice(3, 2), 'INVALID_ARGUMENT', /^start is 3, which is after end, 2/],
    [() => v.take([0, 4]), 'INVALID_ARGUMENT', /^indices\[1\] is 4, but must be a whole number from 0 to 3/],
    [() => v.take([-1]), 'INVALID_ARGUMENT', /^indices\[0\] is -1/],
    [() => v.take(Array(2)), 'INVALID_TYPE', /^indices\[0\] must be a number/],
    [() => v.take('12'), 'INVALID_TYPE', /^indices must be an array/],
    [() => v.take(Array(2 ** 24 + 1)), 'LIMIT_EXCEEDED', /^indices asks for 16777217 elements/],
    [() => F.powers(2n, 2 ** 24 + 1), 'LIMIT_EXCEEDED', /^length asks for 16777217 elements.*2\^24/],
    [() => F.powers(2n, -1), 'INVALID_ARGUMENT', /^length is -1/],
    [() => F.powers(97n, 1), 'INVALID_ELEMENT', /^x is not below/],
    [() => F.concat(...Array(4097).fill(F.powers(2n, 4096))), 'LIMIT_EXCEEDED', /together have 16781312/],
    [() => F.concat(v, [1n]), 'INVALID_TYPE', /^vectors\[1\] must be a vector/],
    [() => F.concat(v, other), 'FIELD_MISMATCH', /^vectors\[1\] is a vector of another field/],
    [() => F.pack([1n, 97n]), 'INVALID_ELEMENT', /^elements\[1\] is not below/],
    [() => F.packBytes(new Uint8Array(2 ** 24 + 1)), 'LIMIT_EXCEEDED', /^bytes holds 16777217/],
    [() => primeField(257n).packBytes(new Uint8Array(3)), 'INVALID_ELEMENT', /^bytes has length 3/],
    [() => F.packBytes([1]), 'INVALID_TYPE', /^bytes must be bytes/],
    [() => F.unpack(other), 'FIELD_MISMATCH', /another field/],
    [() => F.invMany(F.pack(ones.with(4297, 0n))), 'DIVISION_BY_ZERO', /^Element 4297/],
    [() => F.mulMany(F.pack([1n]), v), 'INVALID_ARGUMENT', /^a has 1 elements and b has 4/],
    [() => F.mulMany([1n], [1n]), 'INVALID_TYPE', /^a must be a vector from pack\(\) or a bigint/],
    [() => F.mulMany(v, 2), 'INVALID_TYPE', /^b must be/],
    [() => F.mulMany(2n, 3n), 'INVALID_TYPE', /use add, sub or mul/],
    [() => F.addMany(-1n, v), 'INVALID_ELEMENT', /^a is negative/],
    [() => F.dot(v, empty), 'INVALID_ARGUMENT', /same length/],
    [() => F.evaluate(v, 2n), 'INVALID_TYPE', /^points must be a vector/],
    [() => F.rootOfUnity(0), 'INVALID_ARGUMENT', /^n is 0/],
    [() => F.rootOfUnity(6), 'INVALID_ARGUMENT', /^n is 6, but must be a power of two/],
    [() => F.rootOfUnity(64), 'INVALID_ARGUMENT', /^n is 64, but this field has no root.* is 32\.$/],
    [() => primeField(BN254).rootOfUnity(2 ** 60), 'INVALID_ARGUMENT', /no root.* is 268435456\.$/],
    [() => binaryField([8, 4, 3, 1, 0]).rootOfUnity(2), 'INVALID_ARGUMENT', /no root.* is 1\.$/],
    [() => F.ntt(v), 'INVALID_TYPE', /^root must be a bigint/],
    [() => F.ntt(v, 96n), 'INVALID_ARGUMENT', /^root must have order 4/],
    [() => F.intt(v, F.rootOfUnity(8)), 'INVALID_ARGUMENT', /^root must have order 4/],
    [() => F.intt(v.slice(3), 0n), 'INVALID_ARGUMENT', /^root must have order 1/],
    [() => F.ntt(v.slice(1), 1n), 'INVALID_ARGUMENT', /^The vector's length is 3, but must be a power of two/],
    [() => F.ntt(empty, 1n), 'INVALID_ARGUMENT', /^The vector's length is 0/],
  ])('the fault in %s', expectRefusal);
});

test("a getter that uses another field of the same module cannot spoil a vector's elements", () => {
  const [F, other] = [primeField(97n), primeField(101n)];
  const meddling = (value) => ({ get: () => (other.powers(2n, 9), value) });
  const vector = F.pack(Object.defineProperty([5n, 0n, 7n], 1, meddling(6n)));
  expect(F.unpack(vector.take(Object.defineProperty([2, 0, 0], 1, meddling(1))))).toEqual([7n, 6n, 5n]);
});
