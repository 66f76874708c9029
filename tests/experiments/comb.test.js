import { describe, expect, test } from 'vitest';
import { comb } from '../../bench/experiments/comb/index.js';
import { BINARY_KERNELS } from '../../bench/experiments/comb/kernels.js';
import { OUR_METHODS, PRINTED_METHODS, RIVAL_METHODS, modelOf } from '../../bench/experiments/comb/methods.js';
import { callOnPair, pairWorkload } from '../../bench/experiments/comb/pair.js';
import { compositeProduct, compositeWorkload, gf155Workload } from '../../bench/experiments/comb/rivals.js';
import { activate } from '../../ts/field/kernel.js';
import { draws } from '../support/draws.js';
import { naiveField } from '../support/naive.js';

const NIST_DEGREES = [163, 233, 283, 409, 571];

function edgePairs(bits) {
  const order = 1n << BigInt(bits);
  const { below } = draws(`comb ${bits}`);
  const values = [0n, 1n, order - 1n, order / 2n, below(order), below(order)];
  return values.flatMap((x) => values.map((y) => [x, y]));
}

/** One pass of a loop, through the kernel's own layout. */
function onePass(kernel, loop, pair) {
  const instance = activate(kernel);
  const { call, io, elementBytes, numberBytes } = instance;
  const numbers = io + 2 * elementBytes;
  pair.forEach((value, i) => instance.writeNumber(numbers + i * numberBytes, value));
  call.vector_pack(io, numbers, 2);
  call[loop](io, io + elementBytes, 1);
  call.vector_unpack(numbers, io, 1);
  return instance.readNumber(numbers);
}

describe.each(Object.keys(BINARY_KERNELS).map(Number))('GF(2^%i)', (degree) => {
  const { definition, scalar, simd } = BINARY_KERNELS[degree];
  const pairs = edgePairs(degree);
  const products = pairs.map((pair) => naiveField(definition).mul(...pair));
  const printed = NIST_DEGREES.includes(degree) ? PRINTED_METHODS : {};

  test.each(Object.entries({ ...printed, ...OUR_METHODS }))('%s', (row, method) => {
    const expected = method.does === 'reduce' ? pairs.map((pair) => modelOf(method, degree)(...pair)) : products;
    for (const form of row in printed ? ['loop', 'count'] : ['loop']) {
      expect(pairs.map((pair) => onePass(method.simd ? simd : scalar, `${form}_${method.name}`, pair))).toEqual(
        expected,
      );
    }
  });
});

test('Karatsuba gives the product, and Koç and Acar the product over x^192', () => {
  const { definition, scalar } = BINARY_KERNELS[163];
  const { mul, sqr } = naiveField(definition);
  for (const pair of edgePairs(163)) {
    expect(onePass(scalar, 'loop_karatsuba', pair)).toBe(mul(...pair));
    const reduced = onePass(scalar, 'loop_koc_acar', pair);
    expect(mul(reduced, sqr(1n << 96n))).toBe(mul(...pair));
    expect(reduced).toBe(modelOf(RIVAL_METHODS['Koç–Acar'], 163)(...pair));
  }
});

describe('the experiment', () => {
  test('ends every timed loop on its known answer', () => {
    const cells = comb.tables.flatMap((table) => table.cells).filter(({ kind }) => kind === 'time');
    expect(cells).toHaveLength(52);
    for (const cell of cells) expect(() => cell.prepare().check()).not.toThrow();
  });

  test.each([
    ['xor', [648, 42, 528, 354]],
    ['shift', [162, 62, 17]],
  ])('counts Table 1 within 4%%: %s', (id, figures) => {
    const { cells, printed } = comb.tables.find((table) => table.id === id);
    const counted = cells.filter(({ row, column }) => printed[0].values[row]?.[column] !== undefined);
    expect(counted.map(({ row, column }) => printed[0].values[row][column])).toEqual(figures);
    counted.forEach((cell, i) => expect(Math.abs(cell.count() / figures[i] - 1)).toBeLessThan(0.04));
  });
});

describe("Bailey and Paar's rivals", () => {
  const { scalar } = BINARY_KERNELS[155];

  test('the model of GF((2^16)^11) reduces by both polynomials', () => {
    expect(compositeProduct(1n << 15n, 2n)).toBe(0b101101n);
    expect(compositeProduct(1n << 160n, 1n << 16n)).toBe((1n << 32n) | 1n);
  });

  test('logarithms give the same products, with zero coefficients too', () => {
    for (const pair of edgePairs(176)) {
      expect(callOnPair(scalar, 'loop_composite', pair).pair[0]).toBe(compositeProduct(...pair));
    }
  });

  test('both workloads pass their checks, and a wrong answer fails', () => {
    for (const workload of [gf155Workload(), compositeWorkload()]) expect(() => workload.check()).not.toThrow();
    const wrong = pairWorkload(scalar, 'loop_composite', 176, (x, y) => x ^ y);
    expect(() => wrong.check()).toThrow(expect.objectContaining({ code: 'WRONG_ANSWER' }));
  });
});
