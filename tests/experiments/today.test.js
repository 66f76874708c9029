import { expect, test } from 'vitest';
import { today } from '../../bench/experiments/today/index.js';

const cells = today.tables.flatMap(({ id, cells }) => cells.map((cell) => ({ ...cell, id })));
const counted = (table, name) =>
  cells.filter(({ id, row }) => id === table && row === name).map(({ count }) => count());

test.each(cells.filter(({ kind }) => kind === 'time'))('$row, $column ends on its known answer', async (cell) => {
  const workload = await cell.prepare();
  workload.run(3);
  expect(() => workload.check()).not.toThrow();
  expect(cell.remark()).toMatch(/^(scalar|simd|wide|fma) kernel$/);
});

test.each([
  ['FourQ', [842, 283], 1],
  ['GLS254', [722, 679], 2],
])('%s costs at most 3%% more than its published method', (name, published, inversions) => {
  const costs = counted('counts', name);
  published.forEach((figure, i) => expect(costs[i] / figure).toSatisfy((ratio) => ratio > 0.9 && ratio < 1.03));
  expect(costs[2]).toBe(inversions);
});

test.each([
  ['P-256', [256, 127.8]],
  ['FourQ', [246, 122.5]],
  ['GLS254', [254, 125.8]],
])('%s has its known security', (name, figures) => {
  expect(counted('security', name)).toEqual(figures);
});

test('a table’s bytes are its entries’', () => {
  expect(counted('storage', 'GLS254')).toEqual([43 * 32 * 64, 2 * 64 * 64]);
});
