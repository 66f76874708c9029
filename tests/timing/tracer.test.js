// Controls: the tracer sees each kind of leak, in a function that has that leak and nothing else.
import { expect, test } from 'vitest';
import { sized } from './binary-format.js';
import { addTracing } from './tracer.js';

const SECRET = [0x20, 0];
const ONE = [0x41, 1];
const LONG = [0x42, 1];
const VECTOR = [0xfd, 12, ...Array(16).fill(0)];
const DROP = 0x1a;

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
  }),
)('a secret in %s changes the trace', (_, code) => {
  expect(traces(code).size).toBe(2);
});

test('a secret that is only multiplied and stored does not', () => {
  expect(traces([ONE, SECRET, SECRET, 0x6c, 0x36, 0, 0]).size).toBe(1);
});

test('an instruction that the tracer does not know is refused', () => {
  expect(() => traces([ONE, ONE, SECRET, 0xfc, 11, 0])).toThrow('Unknown instruction 0xfc');
});
