import { describe, expect, test } from 'vitest';
import { simd } from '../../bench/experiments/simd/index.js';
import { smart } from '../../bench/experiments/smart/index.js';
import { defineCurve, p192, primeField, smartBinary191, smartOef186 } from '../../ts/index.js';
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

test('every best time names its kernel, and that is the one the library takes on this engine', () => {
  const anyPrime = defineCurve({ ...p192.params, field: primeField(p192.field.order) });
  const curves = { Montgomery: anyPrime, Solinas: p192, OEF: smartOef186, Binary: smartBinary191 };
  // The paper's methods scan no table, which is all that these two fields' 'simd' kernels do in vectors.
  const expected = (field) => curves[field].kernels.secret.replace('simd', field === 'Binary' ? 'simd' : 'scalar');
  const cells = smart.tables.filter(({ id }) => id.startsWith('best-')).flatMap((table) => table.cells);
  const times = cells.filter(({ kind, unit }) => kind === 'time' || unit === 'ns');
  expect(times.length).toBeGreaterThan(100);
  for (const { row, column, subject } of times) {
    const field = [row, column.split(',')[0]].find((name) => name in curves);
    expect([subject.kernel, subject.tuned], `${row}, ${column}`).toEqual([expected(field), field !== 'Montgomery']);
  }
});

test('no printed figure depends on the engine', () => {
  const cells = smart.tables.filter(({ id }) => id.startsWith('printed-')).flatMap((table) => table.cells);
  expect(new Set(cells.map(({ subject }) => subject))).toEqual(new Set([undefined]));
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
