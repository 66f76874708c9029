// What must be true of every experiment's definition, checked without running a kernel.

import { describe, expect, test } from 'vitest';
import { addressesIn, cellsByPriority, keyOf } from '../../bench/cells.js';
import { experiments } from '../../bench/experiments/index.js';
import { correctedAt, printedAt } from '../../bench/results/layout.js';
import { judge } from '../../bench/verdict.js';

const repeats = (items) => items.filter((item, index) => items.indexOf(item) !== index);

/** Values under which every test holds. It gives up on tests that contradict each other. */
function agreeingValues(tests) {
  const values = new Map(tests.flatMap(addressesIn).map((address) => [keyOf(address), 1]));
  for (const { count, near } of tests) if (count) values.set(keyOf(count), near);
  for (let pass = 0; pass < tests.length; pass++) {
    for (const { lower, higher, factor = 1, atMost } of tests.filter(({ count }) => !count)) {
      const needed = values.get(keyOf(lower)) * Math.max(factor, 1 / factor);
      if (atMost) values.set(keyOf(higher), values.get(keyOf(lower)) * (0.25 * factor + 0.75 * atMost));
      else if (values.get(keyOf(higher)) <= needed) values.set(keyOf(higher), needed * 2);
    }
  }
  return values;
}

function verdictOn(tests, values) {
  const lookup = (address) => {
    const value = values.get(keyOf(address));
    return { value, low: value, high: value, unit: 'ns' };
  };
  return judge({ id: '', says: '', tests }, lookup).verdict;
}

function swapped(values, { lower, higher, count, near, atMost }) {
  if (atMost) return new Map(values).set(keyOf(higher), values.get(keyOf(lower)) * atMost * 1.1);
  if (count) return new Map(values).set(keyOf(count), near * 1.05 + 0.01);
  return new Map(values).set(keyOf(lower), values.get(keyOf(higher))).set(keyOf(higher), values.get(keyOf(lower)));
}

test('no two experiments or claims share an id', () => {
  expect(repeats(experiments.map(({ id }) => id))).toEqual([]);
  expect(repeats(experiments.flatMap(({ claims }) => claims.map(({ id }) => id)))).toEqual([]);
});

describe.each(experiments)('$id', (experiment) => {
  test('every address leads to one cell', () => {
    const keys = experiment.tables.flatMap(({ id, cells }) => cells.map(({ row, column }) => keyOf([id, row, column])));
    expect(repeats(keys)).toEqual([]);
    expect(repeats(experiment.tables.map(({ id }) => id))).toEqual([]);
    expect(cellsByPriority(experiment)).toHaveLength(keys.length);
  });

  test.each(experiment.tables)('$id has a place for each cell and printed figure', (table) => {
    const { rows, columns, cells, printed = [] } = table;
    expect([...repeats(rows), ...repeats(columns)]).toEqual([]);
    const figures = printed.flatMap(({ values, corrected = {} }) =>
      [values, corrected]
        .flatMap(Object.entries)
        .flatMap(([row, byColumn]) => Object.keys(byColumn).map((column) => ({ row, column }))),
    );
    const strays = [...cells, ...figures].filter(({ row, column }) => !rows.includes(row) || !columns.includes(column));
    expect(strays).toEqual([]);
  });

  test.each(experiment.claims)('$id flips when any of its measurements are swapped', (claim) => {
    for (const tests of [claim.tests, ...(claim.retest ? [claim.retest.tests] : [])]) {
      const values = agreeingValues(tests);
      expect(verdictOn(tests, values)).toBe('holds');
      for (const one of tests) expect(verdictOn(tests, swapped(values, one))).toBe('fails');
    }
  });
});

test.each([
  ['smart', 'printed-fields', 'Montgomery', 'Square', 6.04e6, 6040],
  ['glv', 'counts', 'GLV', 'M a bit', 4.3, 4.5],
  ['glv', 'counts', 'Montgomery ladder', 'M a bit', 5.2, 5],
  ['oef', 'reduction', '(2^32−5)^5', 'Gain', 5, 5.73],
  ['miyaji', 'intervals', 'Morain–Olivos', 'Average', expect.closeTo(4 / 3, 10), 1.25],
])('%s, %s, %s shows what was printed, with the correction apart', (id, table, row, column, ...figures) => {
  const [set] = experiments.find((one) => one.id === id).tables.find((one) => one.id === table).printed;
  expect([printedAt(set, row, column), correctedAt(set, row, column)]).toEqual(figures);
});
