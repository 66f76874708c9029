// Controls: the tracer sees each kind of leak, in a function that has that leak and nothing else.
import { expect, test } from 'vitest';
import { runsHere } from '../../ts/runtime/features.js';
import { sized, unsigned } from './binary-format.js';
import { addTracing } from './tracer.js';

const SECRET = [0x20, 0];
const ONE = [0x41, 1];
const LONG = [0x42, 1];
const VECTOR = [0xfd, 12, ...Array(16).fill(0)];
const DROP = 0x1a;
const LONG_SECRET = [...SECRET, 0xad];
const DOUBLE = [0x44, 0, 0, 0, 0, 0, 0, 0xf0, 0x3f];
const DOUBLE_SECRET = [...SECRET, 0xb7];
/** As the bits of a double, the secret is zero or subnormal. */
const TINY_SECRET = [...LONG_SECRET, 0xbf];
const SPLAT = [0xfd, 20];
const vector = (code) => [0xfd, ...unsigned(code)];

/** By name, code for each instruction of a family whose codes follow each other. */
const family = (prefix, names, first, codeWith) =>
  Object.fromEntries(names.map((name, i) => [`the count of ${prefix}.${name}`, codeWith(first + i)]));
const SHIFTS = ['shl', 'shr_s', 'shr_u'];
const vectorShifts = (shape, first) => family(shape, SHIFTS, first, (code) => [VECTOR, SECRET, vector(code), DROP]);

/** A module whose export `f` takes the secret. Its table holds one empty function twice. */
function moduleOf(code) {
  const sections = [
    [1, [2, 0x60, 1, 0x7f, 0, 0x60, 0, 0]],
    [3, [2, 0, 1]],
    [4, [1, 0x70, 0, 2]],
    [5, [1, 0, 1]],
    [7, [1, 1, 'f'.charCodeAt(0), 0, 0]],
    [9, [1, 0, 0x41, 0, 0x0b, 2, 1, 1]],
    [10, [2, ...sized([0, ...code.flat(), 0x0b]), 2, 0, 0x0b]],
  ];
  return Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, ...sections.flatMap(([id, body]) => [id, ...sized(body)]));
}

function traces(code) {
  const module = new WebAssembly.Module(addTracing(moduleOf(code)));
  return new Set(
    [0, 1].map((secret) => {
      const { f, trace } = new WebAssembly.Instance(module).exports;
      f(secret);
      return trace.value;
    }),
  );
}

test.each(
  Object.entries({
    if: [SECRET, 0x04, 0x40, 0x0b],
    br_if: [SECRET, 0x0d, 0],
    br_table: [SECRET, 0x0e, 1, 0, 0],
    select: [ONE, ONE, SECRET, 0x1b, DROP],
    call_indirect: [SECRET, 0x11, 1, 0],
    'i32.load8_u': [SECRET, 0x2d, 0, 0, DROP],
    'i32.store': [SECRET, ONE, 0x36, 0, 0],
    'i64.store': [SECRET, LONG, 0x37, 0, 0],
    'v128.load': [SECRET, 0xfd, 0, 0, 0, DROP],
    'v128.store': [SECRET, VECTOR, 0xfd, 11, 0, 0],
    'v128.load8_lane': [SECRET, VECTOR, 0xfd, 84, 0, 0, 0, DROP],
    'v128.load64_zero': [SECRET, 0xfd, 93, 0, 0, DROP],
    'the dividend of i32.div_u': [SECRET, ONE, 0x6e, DROP],
    'the divisor of i64.rem_u': [LONG, SECRET, 0xad, LONG, 0x7c, 0x82, DROP],
    ...family('i32', [...SHIFTS, 'rotl', 'rotr'], 0x74, (code) => [ONE, SECRET, code, DROP]),
    ...family('i64', [...SHIFTS, 'rotl', 'rotr'], 0x86, (code) => [LONG, LONG_SECRET, code, DROP]),
    ...vectorShifts('i8x16', 107),
    ...vectorShifts('i16x8', 139),
    ...vectorShifts('i32x4', 171),
    ...vectorShifts('i64x2', 203),
    'f64.load': [SECRET, 0x2b, 0, 0, DROP],
    'f64.store': [SECRET, DOUBLE, 0x39, 0, 0],
    'f64.div': [DOUBLE, DOUBLE_SECRET, 0xa3, DROP],
    'f64.convert_i64_u': [LONG_SECRET, 0xba, DROP],
    'i64.trunc_sat_f64_s': [DOUBLE_SECRET, 0xfc, 6, DROP],
    'the upper lane of f64x2.sqrt': [VECTOR, DOUBLE_SECRET, 0xfd, 34, 1, vector(239), DROP],
    'a subnormal of f64.mul': [TINY_SECRET, DOUBLE, 0xa2, DROP],
    'a subnormal of f64x2.mul': [TINY_SECRET, SPLAT, VECTOR, vector(242), DROP],
  }),
)('a secret in %s changes the trace', (_, code) => {
  expect(traces(code).size).toBe(2);
});

test.each(
  Object.entries({
    'multiplied and stored': [ONE, SECRET, SECRET, 0x6c, 0x36, 0, 0],
    'shifted by a constant': [LONG_SECRET, LONG, 0x86, DROP],
    'shifted by a public count': [SECRET, ONE, ONE, 0x6a, 0x74, DROP],
    'multiplied as a double': [DOUBLE_SECRET, SPLAT, DOUBLE_SECRET, SPLAT, vector(242), DROP],
  }),
)('a secret that is only %s does not', (_, code) => {
  expect(traces(code).size).toBe(1);
});

// `npm run test:kernels` runs these on engines that have the instructions.
if (runsHere('wide'))
  test('wide arithmetic is traced through, and a shift by its result is seen', () => {
    const product = [LONG_SECRET, LONG, 0xfc, 21, LONG_SECRET, LONG, 0xfc, 22, 0xfc, 19, LONG, LONG, 0xfc, 20];
    expect(traces([...product, DROP, DROP]).size).toBe(1);
    expect(traces([...product, DROP, LONG, 0x86, DROP]).size).toBe(1);
    expect(traces([LONG, ...product, DROP, 0x86, DROP]).size).toBe(2);
  });

if (runsHere('fma'))
  test('a fused product is traced through, and a subnormal in it is seen', () => {
    expect(traces([DOUBLE_SECRET, SPLAT, VECTOR, VECTOR, vector(263), DROP]).size).toBe(1);
    expect(traces([TINY_SECRET, SPLAT, VECTOR, VECTOR, vector(263), DROP]).size).toBe(2);
  });

test('an instruction that the tracer does not know is refused', () => {
  expect(() => traces([ONE, ONE, SECRET, 0xfc, 11, 0])).toThrow('Unknown instruction 0xfc');
});
