import { describe, expect, test } from 'vitest';
import { lackBehind } from '../../bench/lacks.js';
import { racesOf } from '../../bench/results/earlier.js';
import { hasFailures } from '../../bench/results/run.js';
import { outlineOf, sheetsOf } from '../../bench/results/layout.js';
import { invitation } from '../../tools/page/qr-code.js';
import { measuredBars, ranked, thenAndNow } from '../../web/charts/model.js';
import { intervalText } from '../../web/parts/words.js';
import { jointBars, jointTables, overall } from '../../web/runs/comparison.js';
import { experimentOf } from '../bench/simulation.js';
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

const valuesOf = ({ groups }) => groups.map(({ label, bars }) => [label, ...bars.map((bar) => bar.estimate?.value)]);
const notesOf = ({ groups }) => groups.map(({ bars }) => bars.map(({ note }) => note));

test('then and now sets each machine against its own time for the paper’s winner', () => {
  const chart = thenAndNow(sheetOf({ A: 10, B: 20, C: 5 }), 'Multiply', 'Here');
  expect([chart.baseline, ...chart.series.map(({ name }) => name)]).toEqual(['B', 'Here', 'Old phone']);
  expect(valuesOf(chart)).toEqual([
    ['A', 0.5, 3],
    ['B', 1, 1],
  ]);
  expect(chart.groups[0].bars[0].estimate).toMatchObject({ low: 9 / 21, high: 11 / 19 });
});

test('devices are lined up by name, with ratios, the fastest, and a word for each gap', () => {
  const rivals = [{ A: 10, C: 30 }, { C: 60 }].map((times) => ({ name: '', run: runOf(times) }));
  const [chart] = jointBars(jointTables(outline, rivals)[0], 'Multiply', rivals);
  expect(valuesOf(chart)).toEqual([
    ['A', 10, undefined],
    ['C', 30, 60],
  ]);
  expect(notesOf(chart)).toEqual([
    [undefined, 'not measured'],
    ['fastest', '2.00× as long'],
  ]);
  expect(overall(rivals).count).toBe(1);
  expect(overall([rivals[1], { run: runOf({ A: 1 }) }])).toBeUndefined();
});

test('a chart says why a cell has no bar', () => {
  const run = runOf({ A: 10 });
  const omitted = [{ ...run.results[0], row: 'C', cause: 'needs wide arithmetic' }];
  const { groups } = measuredBars(sheetsOf(outline, { ...run, omitted })[0], 'Multiply');
  expect(groups.map(({ label, detail }) => [label, detail])).toEqual([
    ['A', undefined],
    ['C', 'needs wide arithmetic'],
  ]);
});

test('a lead within the margin is a tie', () => {
  const times = [100, 103, 200].map((value) => ({ value, low: value - 1, high: value + 1 }));
  expect(ranked(times).map(({ note }) => note)).toEqual(['tied for fastest', 'tied for fastest', '2.00× as long']);
});

test('a wide interval is given by its two ends', () => {
  expect(intervalText({ value: 100, low: 98, high: 102, unit: 'ns' })).toBe('±2%');
  expect(intervalText({ value: 100, low: 90, high: 900, unit: 'ns' })).toBe('90.0 ns to 900 ns');
});

test('a measured table keeps only the rows that the run or the paper has', () => {
  expect(sheetOf({ A: 10 }).rows).toEqual(['A', 'B']);
  expect(sheetOf({}).rows).toEqual(['A', 'B', 'C']);
});

describe.each(ENGINES)('the run recorded in %s', (engine) => {
  const run = recordedRun(engine);

  test('names its machine and judges the claims', () => {
    expect(run.device.machine).toBeTruthy();
    expect(hasFailures(run)).toBe(false);
    const expected = outlines.flatMap(({ id, claims }) => claims.filter((claim) => !lackBehind(id, claim, run)));
    expect(run.claims.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
  });

  test('ranks Smart’s four representations', () => {
    const smart = outlines.find(({ id }) => id === 'smart');
    expect(racesOf(smart, run)[0].standings).toHaveLength(4);
  });
});

test('a QR code is printed for a network address, and a hint when there is none', () => {
  expect(invitation(['http://phone.test:4173/'], false)).toMatch(
    /open http:\/\/phone\.test:4173\/\n\n([█▀▄ ]{29}\n){14}/,
  );
  expect(invitation([], false)).toMatch(/npm start -- --host/);
});
