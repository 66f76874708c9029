import { describe, expect, test } from 'vitest';
import { traceMask } from '../../ts/field/binary-constants.js';
import { binaryField, getCurve } from '../../ts/index.js';
import { KERNELS } from '../support/kernels.js';
import { draws } from '../support/draws.js';
import { naiveField } from '../support/naive.js';

const reversed = (polynomial) => polynomial.map((exponent) => polynomial[0] - exponent).reverse();

// Degrees at the edges of words, limbs and size classes. Reversing a polynomial keeps it irreducible, and puts its
// second term next to the degree.
const SHAPES = [
  [2, 1, 0],
  [3, 1, 0],
  [8, 4, 3, 1, 0],
  [63, 1, 0],
  [64, 4, 3, 1, 0],
  [65, 18, 0],
  [127, 63, 0],
  [128, 7, 2, 1, 0],
  [162, 81, 0],
  [191, 9, 0],
  [192, 7, 2, 1, 0],
  [193, 15, 0],
  [256, 10, 5, 2, 0],
  [320, 4, 3, 1, 0],
  [321, 31, 0],
  [512, 8, 5, 2, 0],
  [532, 1, 0],
  [639, 16, 0],
  [640, 14, 3, 2, 0],
].flatMap((polynomial) => [polynomial, reversed(polynomial)]);

const TUNED = ['sect163k1', 'smartBinary191', 'sect233k1', 'sect283k1', 'sect409k1', 'sect571k1'];

/** All ones fills every count of the masked products; the others fill one class, or only an end. */
function operands(order) {
  const { below } = draws(`binary ${order}`);
  const stripes = [0x1n, 0x8n, 0x5n].map((nibble) => ((nibble << 640n) / 15n) % order);
  return [0n, 1n, order - 1n, order / 2n, ...stripes, below(order), below(order), below(order)];
}

function expectModel(field) {
  const model = naiveField(field.definition);
  const values = operands(field.order);
  const pairs = values.flatMap((a) => values.map((b) => [a, b]));
  const products = pairs.map(([a, b]) => model.mul(a, b));
  for (const F of KERNELS.map((kernel) => field.using(kernel))) {
    expect(pairs.map(([a, b]) => F.mul(a, b))).toEqual(products);
    for (const a of values) {
      expect(F.sqr(a)).toBe(model.sqr(a));
      expect(F.add(a, values.at(-1))).toBe(a ^ values.at(-1));
    }
    for (const a of [1n, field.order - 1n, values.at(-1) || 1n]) {
      expect(model.mul(F.inv(a), a)).toBe(1n);
      expect(model.sqr(F.sqrt(a))).toBe(a);
    }
  }
}

describe('both kernels agree with the model', () => {
  test.each(SHAPES.map((polynomial) => [polynomial]))('general, %j', (polynomial) => {
    expectModel(binaryField(polynomial));
  });

  test.each(TUNED)('tuned, the field of %s', (name) => {
    expectModel(getCurve(name).field);
  });

  test('the SIMD kernel is the default, and fields that share a module do not disturb each other', () => {
    const [first, second] = [binaryField([7, 1, 0]), binaryField([7, 3, 0])];
    expect(first.kernels.secret).toBe('simd');
    expect([first, second, first].map((F) => F.mul(64n, 2n))).toEqual([3n, 9n, 3n]);
  });
});

function* polynomialsOfDegree(m) {
  for (let a = 1; a < m; a++) {
    yield [m, a, 0];
    for (let b = 2; b < a; b++) for (let c = 1; c < b; c++) yield [m, a, b, c, 0];
  }
}

function hasFactor(polynomial) {
  const value = polynomial.reduce((sum, exponent) => sum + 2 ** exponent, 0);
  for (let divisor = 2; divisor < 2 ** (polynomial[0] / 2 + 1); divisor++) {
    let rest = value;
    while (Math.clz32(rest) <= Math.clz32(divisor)) rest ^= divisor << (Math.clz32(divisor) - Math.clz32(rest));
    if (rest === 0 && divisor !== value) return true;
  }
  return false;
}

const SMALL = Array.from({ length: 11 }, (_, i) => [...polynomialsOfDegree(i + 2)]).flat();

function faultOf(exponents) {
  try {
    binaryField(exponents);
    return undefined;
  } catch (error) {
    return `${error.name} ${error.code}: ${error.message}`;
  }
}

describe('every trinomial and pentanomial up to degree 12', () => {
  test('is accepted just when trial division finds no factor', () => {
    expect(SMALL.filter((polynomial) => faultOf(polynomial))).toEqual(SMALL.filter(hasFactor));
  });

  test('has the traces that the definition gives', () => {
    for (const polynomial of SMALL.filter((candidate) => !hasFactor(candidate))) {
      const { sqr } = naiveField({ kind: 'binary', polynomial });
      const places = Array.from({ length: polynomial[0] }, (_, i) => BigInt(i));
      const trace = (a) => places.reduce((sum) => sqr(sum) ^ a, 0n);
      expect(traceMask(polynomial)).toBe(places.reduce((mask, i) => mask | (trace(1n << i) << i), 0n));
    }
  });
});

describe('binaryField', () => {
  test('takes the exponents in any order, and keeps its own copy', () => {
    const exponents = [0, 163, 3, 7, 6];
    const field = binaryField(exponents);
    expect(exponents).toEqual([0, 163, 3, 7, 6]);
    exponents.fill(1);
    expect(field.definition.polynomial).toEqual([163, 7, 6, 3, 0]);
    expect(field.mul(1n << 162n, 2n)).toBe(0b11001001n);
  });

  test.each([
    ['163,7,6,3,0', /INVALID_TYPE: exponents must be an array/],
    [[163n, 7n, 6n, 3n, 0n], /INVALID_TYPE: exponents\[0\].*not 7n/],
    [Array(3), /INVALID_TYPE: exponents\[0\].*undefined/],
    [[163, 7, 6, 3], /INVALID_FIELD.*has 4/],
    [Array(2 ** 32 - 1), /INVALID_FIELD.*has 4294967295/],
    [[7, 1.5, 0], /INVALID_FIELD: exponents\[1\] must be a whole number/],
    [[7, NaN, 0], /INVALID_FIELD: exponents\[1\] must be a whole number/],
    [[7, 0, -1], /INVALID_FIELD: exponents\[2\] must be a whole number/],
    [[7, 1, 1, 1, 0], /INVALID_FIELD.*twice/],
    [[7, 2, 1], /INVALID_FIELD.*lacks 0/],
    [[641, 11, 0], /LIMIT_EXCEEDED.*2\^640/],
    [[8, 1, 0], /INVALID_FIELD: x\^8 \+ x \+ 1 is reducible/],
    [[640, 1, 0], /INVALID_FIELD.*reducible/],
    [[640, 639, 638, 637, 0], /INVALID_FIELD.*reducible/],
  ])('refuses bad input %#', (exponents, fault) => {
    expect(faultOf(exponents)).toMatch(/^FieldcurveError/);
    expect(faultOf(exponents)).toMatch(fault);
  });
});
