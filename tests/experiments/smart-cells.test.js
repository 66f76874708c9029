import { describe, expect, test } from 'vitest';
import { simd } from '../../bench/experiments/simd/index.js';
import { smart } from '../../bench/experiments/smart/index.js';
import { runsHere } from '../../ts/runtime/features.js';

describe.each([smart, simd])('$id', ({ tables }) => {
  test.each(tables)('every timed routine of $id ends on its known answer, after running too', async ({ cells }) => {
    for (const { prepare, row, column } of cells.filter(
      ({ kind, needs }) => kind === 'time' && runsHere(needs ?? 'scalar'),
    )) {
      const workload = await prepare();
      workload.run(3);
      expect(workload.check, `${row}, ${column}`).not.toThrow();
    }
    expect(cells.length).toBeGreaterThan(1);
  });
});

const printed = smart.tables.flatMap((table) => (table.printed ?? []).map((figures) => ({ ...figures, table })));

test('each of Smart’s six tables fills both of ours', () => {
  expect(printed.map(({ source }) => source).sort()).toEqual(
    [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6].map((n) => `Table ${n}`),
  );
  for (const { table, values } of printed) {
    for (const { row, column } of table.cells) expect(values[row][column]).toBeGreaterThan(0);
  }
});

test('the printed I/M follows from the printed times', () => {
  const rows = printed
    .filter(({ table }) => table.id === 'printed-fields')
    .flatMap(({ values }) => Object.values(values));
  expect(rows).toHaveLength(8);
  for (const row of rows) expect(row.Invert / row.Multiply).toBeCloseTo(row['I/M'], 1);
});
