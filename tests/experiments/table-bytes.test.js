import { expect, test } from 'vitest';
import { experiments } from '../../bench/experiments/index.js';
import { CURVES, PRINTED } from '../../bench/experiments/smart/contenders.js';
import { withMovingBase } from '../../bench/experiments/smart/moving-base.js';
import { curveInstance, curveWorkload, libraryReference } from '../../bench/experiments/workloads/index.js';

// Each is entries × coordinates × bytes, or entries × words × bytes.
test.each([
  ['smart', 'storage', 'Base point', 'Solinas', 48 * 2 * 24],
  ['smart', 'storage', 'Base point', 'OEF', 46 * 2 * 24],
  ['smart', 'storage', 'Any point', 'Binary', 8 * 2 * 24],
  ['smart', 'storage', 'Field arithmetic', 'Montgomery', 0],
  ['smart', 'storage', 'Field arithmetic', 'OEF', 2 * 12 * 4],
  ['smart', 'storage', 'Field arithmetic', 'Binary', 256 * 256 * 2],
  ['glv', 'methods', 'NAF', 'Table bytes', 0],
  ['glv', 'methods', 'GLV with JSF', 'Table bytes', 8 * 2 * 24],
  ['glv', 'methods', 'Montgomery ladder', 'Table bytes', 0],
  ['oef', 'points', '(2^32−387)^6', 'Table bytes', (2 + 14 * 3) * 24],
  ['oef', 'rivals', 'GF(2^155)', 'Table bytes', 16 * 3 * 8],
  ['comb', 'table-bytes', 'Algorithm 5, window 4', 'm = 163', 16 * 6 * 4],
  ['comb', 'table-bytes', 'Fixed operand, window 8', 'm = 283', 256 * 10 * 4],
  ['comb', 'rivals', 'Koç–Acar', 'Table bytes', 256 * 256 * 2],
  ['miyaji', 'fixed', 'Two-table comb', 'Table bytes', 62 * 2 * 20],
  ['miyaji', 'fixed', 'BGMW', 'Table bytes', 41 * 2 * 20],
  ['miyaji', 'widths', 'w = 3', 'Table bytes', (2 + 3 * 3) * 20],
])('%s, %s: %s, %s is %i', (id, table, row, column, bytes) => {
  const { cells } = experiments.find((one) => one.id === id).tables.find((one) => one.id === table);
  expect(cells.find((cell) => cell.row === row && cell.column === column).count()).toBe(bytes);
});

test('with no fixed base, signing uses the window’s table, and other cells keep the base point’s', () => {
  const [kernel, curve] = [PRINTED.Solinas.mixed.kernel, libraryReference(CURVES.Solinas)];
  const { call } = curveInstance(kernel, curve);
  const elementsIn = (workload) => {
    call.take_table_elements();
    workload.run(1);
    return call.take_table_elements();
  };
  expect(elementsIn(withMovingBase(kernel, curve, 'sign'))).toBe(8 * 2);
  expect(elementsIn(curveWorkload(kernel, curve, 'sign'))).toBe(48 * 2);
});
