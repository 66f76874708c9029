import { describe, expect, test } from 'vitest';
import { hasFailures } from '../../bench/results/run.js';
import { outlineOf, sheetsOf } from '../../bench/results/layout.js';
import { invitation } from '../../web/build/qr-code.js';
import { measuredBars, thenAndNow } from '../../web/charts/model.js';
import { WINNER_CLAIM, standings } from '../../web/views/winner.js';
import { at, experimentOf } from '../bench/simulation.js';
import { ENGINES, outlines, recordedRun } from './recorded.js';

const experiment = experimentOf([...'ABC'].map((row) => ({ kind: 'time', row, column: 'Multiply' })));
experiment.tables[0].printed = [
  { source: '', machine: 'Old phone', values: { A: { Multiply: 6e6 }, B: { Multiply: 2e6 } } },
];
const outline = outlineOf(experiment);
const runOf = (times) => ({
  omitted: [],
  results: Object.entries(times).map(([row, value]) => {
    return {
      experiment: 'race',
      table: 'times',
      row,
      column: 'Multiply',
      value,
      low: value - 1,
      high: value + 1,
      unit: 'ns',
    };
  }),
});
const sheetOf = (times) => sheetsOf(outline, runOf(times))[0];

test('then and now sets each machine against its own time for the paper’s winner', () => {
  const { baseline, labels, series } = thenAndNow(sheetOf({ A: 10, B: 20, C: 5 }), 'Multiply', 'Here');
  expect({ baseline, labels }).toEqual({ baseline: 'B', labels: ['A', 'B'] });
  expect(series.map(({ name, values }) => [name, ...values.map(({ value }) => value)])).toEqual([
    ['Here', 0.5, 1],
    ['Old phone', 3, 1],
  ]);
  expect(series[0].values[0]).toMatchObject({ low: 9 / 21, high: 11 / 19 });
});

test('devices are lined up by name, whatever each of them lacks', () => {
  const devices = [
    { name: 'one', sheet: sheetOf({ A: 10, C: 30 }) },
    { name: 'two', sheet: sheetOf({ C: 40 }) },
  ];
  const { labels, series } = measuredBars(devices[0].sheet, devices, 'Multiply');
  expect(labels).toEqual(['A', 'C']);
  expect(series.map(({ values }) => values.map((estimate) => estimate?.value))).toEqual([
    [10, 30],
    [undefined, 40],
  ]);
});

test('a measured table keeps only the rows that the run or the paper has', () => {
  expect(sheetOf({ A: 10 }).rows).toEqual(['A', 'B']);
  expect(sheetOf({}).rows).toEqual(['A', 'B', 'C']);
});

test('the winner is whoever was fastest, not whoever the claim names', () => {
  const tests = [...'BC'].map((row) => ({ lower: at('A'), higher: at(row) }));
  const race = (times) => standings(tests, outline, runOf(times));
  expect(race({ A: 30, B: 20, C: 10 })).toMatchObject({
    clear: true,
    ranking: [{ name: 'C' }, { name: 'B' }, { name: 'A' }],
  });
  expect(race({ A: 30, B: 11, C: 10 }).clear).toBe(false);
  expect(race({ A: 30, B: 11 })).toBeUndefined();
});

describe.each(ENGINES)('the run recorded in %s', (engine) => {
  const run = recordedRun(engine);

  test('names its machine and judges every claim', () => {
    expect(run.device.machine).toBeTruthy();
    expect(hasFailures(run)).toBe(false);
    expect(run.claims.map(({ id }) => id)).toEqual(outlines.flatMap(({ claims }) => claims.map(({ id }) => id)));
  });

  test('ranks Smart’s four representations', () => {
    const { tests } = outlines[0].claims.find(({ id }) => id === WINNER_CLAIM);
    expect(standings(tests, outlines[0], run).ranking).toHaveLength(4);
  });
});

test('a QR code is printed for a network address, and a hint when there is none', () => {
  expect(invitation(['http://phone.test:4173/'], false)).toMatch(
    /open http:\/\/phone\.test:4173\/\n\n([█▀▄ ]{29}\n){14}/,
  );
  expect(invitation([], false)).toMatch(/npm start -- --host/);
});
