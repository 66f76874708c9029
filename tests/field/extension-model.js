// One comparison with the BigInt model, for every kernel of GF(p^m).
import { expect } from 'vitest';
import { seededValues } from '../../bench/experiments/workloads/seeded.js';
import { naiveField } from '../support/naive.js';

/** Elements whose coefficients sit on the ends of a sign, a limb or the range, and then seeded ones. */
export function extremeElements({ p, m }) {
  const order = p ** BigInt(m);
  const limbEnds = [21n, 22n, 31n, 32n, 42n, 44n].flatMap((bits) => [(1n << bits) - 1n, ((p >> bits) << bits) - 1n]);
  const ends = [p - 1n, p / 2n, p / 2n + 1n, 1n, 0n, ...limbEnds.filter((end) => end > 0n && end < p)];
  const allOnes = (order - 1n) / (p - 1n);
  const fromDigits = (digit) => Array.from({ length: m }, (_, i) => digit(i)).reduce((sum, c) => sum * p + c);
  const mixed = seededValues(6, 1n << 200n).map((seed) =>
    fromDigits((i) => ends[Number((seed >> BigInt(6 * i)) % BigInt(ends.length))]),
  );
  return [...ends.map((end) => end * allOnes), 1n, p, order / p, ...mixed, ...seededValues(8, order)];
}

export function expectModel(field) {
  const model = naiveField(field.definition);
  const values = extremeElements(field.definition);
  const extremes = values.slice(0, 3);
  const pairs = values.flatMap((a, i) => [a, values.at(-1 - i), ...extremes].map((b) => [a, b]));
  const [left, right] = [0, 1].map((side) => field.pack(pairs.map((pair) => pair[side])));
  expect(field.unpack(left)).toEqual(pairs.map(([a]) => a));

  for (const operation of ['add', 'sub', 'mul']) {
    const expected = pairs.map(([a, b]) => model[operation](a, b));
    expect(pairs.map(([a, b]) => field[operation](a, b))).toEqual(expected);
    expect(field.unpack(field[`${operation}Many`](left, right))).toEqual(expected);
  }
  const squares = values.map(model.sqr);
  expect(values.map(field.sqr)).toEqual(squares);
  expect(squares.map((square) => field.sqr(field.sqrt(square)))).toEqual(squares);

  const units = values.filter((a) => a !== 0n);
  const inverses = units.map(field.inv);
  expect(units.map((a, i) => model.mul(a, inverses[i]))).toEqual(units.map(() => 1n));
  expect(field.unpack(field.invMany(field.pack(units)))).toEqual(inverses);
  expect(() => field.invMany(field.pack([...units.slice(0, 5), 0n, 1n]))).toThrow(/Element 5 /);
}
