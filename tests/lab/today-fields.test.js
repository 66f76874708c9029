// The two quadratic fields, on every kernel that this engine runs.
import { describe, expect, test } from 'vitest';
import { drive } from '../kernels/driver.js';
import { draws } from '../support/draws.js';
import { ON_EACH_KERNEL, hex } from './today-support.js';

describe.each(ON_EACH_KERNEL)('$title', ({ title, spec, field, stored }) => {
  const { call, put, get, r, a, b } = drive({ spec });

  function results(x, y) {
    put(a, [x]);
    put(b, [y]);
    const [add, sub, mul] = ['add', 'sub', 'mul'].map((name) => (call[`vector_${name}`](r, a, b, 1), get(r)[0]));
    put(b, [0n]);
    call.loop_inv(a, b, 1);
    const [inv] = get(a);
    put(a, [x]);
    call.element_square(a);
    return { add, sub, mul, inv, sqr: get(a)[0] };
  }

  test('gives the stored answers', () => {
    for (const entry of stored.fieldCases) {
      const {
        a: x,
        b: y,
        ...answers
      } = Object.fromEntries(Object.entries(entry).map(([name, pair]) => [name, field.join(pair.map(hex))]));
      expect(results(x, y)).toMatchObject(answers);
    }
  });

  test('agrees with BigInt on edges and at random', () => {
    const random = draws(title);
    const bit = () => 1n << random.below(127n);
    const part = () => random.pick([0n, 1n, field.q - 1n, bit(), bit() - 1n, field.q - bit(), random.below(field.q)]);
    for (let round = 0; round < 150; round++) {
      const [x, y] = [0, 1].map(() => (round % 3 ? field.join([part(), part()]) : random.below(field.q ** 2n)));
      const { inv, ...ring } = results(x, y);
      expect(ring).toEqual({ add: field.add(x, y), sub: field.sub(x, y), mul: field.mul(x, y), sqr: field.mul(x, x) });
      expect(x === 0n ? inv : field.mul(inv, x)).toBe(x === 0n ? 0n : 1n);
    }
  });
});
