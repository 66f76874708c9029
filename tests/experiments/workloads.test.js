import { describe, expect, test } from 'vitest';
import {
  BATCH_ELEMENTS,
  curveInstance,
  curveWorkload,
  fastest,
  fieldModel,
  fieldWorkload,
  printedValues,
  remembered,
  seededValues,
  storedReference,
} from '../../bench/experiments/workloads/index.js';
import { releaseInstances } from '../../ts/runtime/instance.js';
import { namedCurve } from '../../tools/modules/named-curves.js';
import { naiveCurve, naiveField, parseField } from '../support/naive.js';
import multiples from '../vectors/paper-multiples.json';
import simdModules from '../../wasm/built/lab-simd.js';
import smartModules from '../../wasm/built/lab-smart.js';

const scalar = smartModules['lab-smart-best-p192-mixed'];

const { field: definition, params } = namedCurve('secp192r1');
const FIELD_OPERATIONS = ['add', 'sub', 'mul', 'sqr', 'inv', 'bulk'];
const CURVE_OPERATIONS = [
  ...['point_double', 'point_add_affine', 'point_add', 'multiply_base', 'multiply_point', 'multiply_double'],
  ...['sign', 'verify', 'ecdh', 'mqv'],
];
const wrongAnswer = expect.objectContaining({ code: 'WRONG_ANSWER' });

const multiple = remembered((k) =>
  Object.values(naiveCurve(definition, params).multiply({ x: params.gx, y: params.gy }, k)),
);
const reference = { definition, params, multiple };

describe('the model of a field', () => {
  test.each([
    { kind: 'prime', p: 3n },
    definition,
    { kind: 'binary', polynomial: [2, 1, 0] },
    { kind: 'binary', polynomial: [163, 7, 6, 3, 0] },
    { kind: 'binary', polynomial: [127, 126, 0] },
    { kind: 'extension', p: 3n, m: 2, omega: 2n },
    { kind: 'extension', p: 241n, m: 30, omega: 7n },
    { kind: 'extension', p: 2n ** 63n - 259n, m: 3, omega: 2n ** 63n - 261n },
  ])('agrees with the naive one, case %#', (field) => {
    const [model, naive] = [fieldModel(field), naiveField(field)];
    const values = [0n, naive.order - 1n, ...seededValues(5, naive.order)];
    for (const name of ['add', 'sub', 'mul']) {
      for (const a of values) for (const b of values) expect(model[name](a, b)).toBe(naive[name](a, b));
    }
  });
});

describe.each([
  ['one lane', { wasm: scalar }, 1],
  ['four lanes', { wasm: simdModules['lab-simd-p192-lanes'] }, 4],
])('a field workload on %s', (_, kernel, width) => {
  test.each(FIELD_OPERATIONS)('%s passes its check, also on a new instance', (operation) => {
    const workload = fieldWorkload(kernel, definition, operation);
    expect(workload.operations).toBe(operation === 'bulk' ? BATCH_ELEMENTS : width);
    workload.check();
    workload.run(5);
    releaseInstances();
    workload.check();
  });

  test.each(['sub', 'mul', 'sqr', 'inv', 'bulk'])('%s fails on a kernel for another prime', (operation) => {
    expect(fieldWorkload(kernel, { kind: 'prime', p: 2n ** 192n - 237n }, operation).check).toThrow(wrongAnswer);
  });

  test.each(FIELD_OPERATIONS)('%s fails on the loop of any other operation', (operation) => {
    for (const other of FIELD_OPERATIONS.filter((name) => name !== operation && name !== 'bulk')) {
      expect(fieldWorkload(kernel, definition, operation, { loop: `loop_${other}` }).check).toThrow(wrongAnswer);
    }
  });

  test('names a missing loop', () => {
    expect(() => fieldWorkload(kernel, definition, 'scale')).toThrow('no loop named loop_scale');
  });
});

describe('a curve workload', () => {
  test.each(CURVE_OPERATIONS)('%s passes its check before and after running', (operation) => {
    const workload = curveWorkload({ wasm: scalar }, reference, operation);
    expect(workload.check).not.toThrow();
    workload.run(3);
    expect(workload.check).not.toThrow();
  });

  const onAnotherCurve = { ...reference, params: { ...params, a: params.a - 1n } };
  test.each(CURVE_OPERATIONS)('%s fails when the kernel doubles wrongly', (operation) => {
    expect(curveWorkload({ wasm: scalar }, onAnotherCurve, operation).check).toThrow(wrongAnswer);
  });

  test('goes on to new scalars from one call to the next', () => {
    const scalars = Array.from({ length: 128 }, (_, i) => BigInt(i + 1));
    const workload = curveWorkload({ wasm: scalar }, reference, 'multiply_base', { scalars });
    const instance = curveInstance({ wasm: scalar }, reference);
    const ends = [1, 2, 127].map((count) => {
      workload.run(count);
      instance.call.loop_store_point(instance.io);
      return instance.readNumber(instance.io);
    });
    expect(ends).toEqual([1n, 3n, 2n].map((k) => multiple(k)[0]));
  });

  test('gets small multiples of a stored point from BigInt', () => {
    const { field, name, ...hex } = multiples.oef.at(-1);
    const stored = Object.fromEntries(Object.entries(hex).map(([key, digits]) => [key, BigInt(`0x${digits}`)]));
    const naive = naiveCurve(parseField(field), stored);
    const { multiple } = storedReference(parseField(field), stored);
    for (const k of [3n, 4n, 6n, stored.k]) {
      if (k === stored.k) expect(multiple(k), name).toEqual([stored.kx, stored.ky]);
      else expect(multiple(k), name).toEqual(Object.values(naive.multiply(stored, k)));
    }
  });
});

test('printed figures are scaled by column, and gaps stay gaps', () => {
  const scale = (column) => (column === 'time' ? 1000 : 1);
  expect(printedValues(['time', 'ratio'], { a: [4.56, 2], b: [undefined, 3] }, scale)).toEqual({
    a: { time: 4560, ratio: 2 },
    b: { ratio: 3 },
  });
});

test('the fastest of some cells says which it was', () => {
  const cell = fastest({ affine: ['t', 'a', 'x'], mixed: ['t', 'm', 'x'] });
  expect([cell.derive([5, 3]), cell.remark([5, 3])]).toEqual([3, 'mixed']);
});
