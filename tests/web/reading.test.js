import { describe, expect, test } from 'vitest';
import { lackBehind } from '../../bench/lacks.js';
import { readRun } from '../../bench/results/read.js';
import { hasFailures } from '../../bench/results/run.js';
import { outlineOf, sheetsOf } from '../../bench/results/layout.js';
import { invitation } from '../../tools/page/qr-code.js';
import { logarithmicTicks, tickText } from '../../web/charts/axes.js';
import { lineKeys } from '../../web/charts/keys.js';
import { textsOf } from '../../web/charts/model.js';
import { facetsOf, linesOf, measuredBars, thenAndNow } from '../../web/charts/of-tables.js';
import { fetched } from '../../web/fetched.js';
import { intervalText, runName } from '../../web/parts/words.js';
import { agreementOn } from '../../web/runs/agreement.js';
import { jointBars, jointTables, overall, ranked } from '../../web/runs/comparison.js';
import { experimentOf } from '../bench/simulation.js';
import { fixtureText } from '../stored/fixture.js';
import { ENGINES, onlyOf, outlines, recordedRun } from './recorded.js';

const experiment = experimentOf([...'ABC'].map((row) => ({ kind: 'time', row, column: 'Multiply' })));
experiment.tables[0].printed = [
  { source: '', machine: 'Old phone', values: { A: { Multiply: 6e6 }, B: { Multiply: 2e6 } } },
];
const outline = outlineOf(experiment);
const runOf = (times) => ({
  experiments: [],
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

const valuesOf = ({ groups }) =>
  groups.map(({ label, marks }) => [label, ...marks.map((mark) => mark.estimate?.value)]);
const notesOf = ({ groups }) => groups.map(({ marks }) => marks.map(({ note }) => note));

test('then and now sets each machine against its own time for the paper’s winner', () => {
  const chart = thenAndNow(sheetOf({ A: 10, B: 20, C: 5 }), 'Multiply', 'Here');
  expect([chart.baseline, ...chart.groups[0].marks.map(({ name }) => name)]).toEqual(['B', 'Here', 'Old phone']);
  expect(valuesOf(chart)).toEqual([
    ['A', 0.5, 3],
    ['B', 1, 1],
  ]);
  expect(chart.groups[0].marks[0].estimate).toMatchObject({ low: 9 / 21, high: 11 / 19 });
});

test('devices are lined up on what at least two have, with ratios, the fastest, and a word for each gap', () => {
  const rivals = [{ A: 10, B: 5, C: 30 }, { C: 60 }, { A: 20, C: 90 }].map((times) => ({
    name: '',
    run: runOf(times),
  }));
  const [chart] = jointBars(jointTables(outline, rivals)[0], 'Multiply');
  expect(valuesOf(chart)).toEqual([
    ['A', 10, undefined, 20],
    ['C', 30, 60, 90],
  ]);
  expect(notesOf(chart)).toEqual([
    ['fastest', 'not in this run', '2.00× as long'],
    ['fastest', '2.00× as long', '3.00× as long'],
  ]);
  expect(overall(rivals).count).toBe(1);
  expect(overall([rivals[1], { run: runOf({ A: 1 }) }])).toBeUndefined();
});

test('a terminal’s run meets a browser’s on the libraries that both have, and long is still slow', () => {
  const rivals = [readRun(fixtureText('d67f2aa/noisy-run.json')), recordedRun('chromium')].map((run) => ({ run }));
  const peers = outlines.find(({ id }) => id === 'peers');
  const charts = jointTables(peers, rivals).flatMap((table) =>
    facetsOf(table).flatMap((facet) => jointBars(table, facet)),
  );
  const names = charts.flatMap(({ groups }) => groups.map(({ label }) => label));
  expect(names).toContain('noble');
  expect(names.filter((name) => /node|elliptic/.test(name))).toEqual([]);
  expect(new Set(charts.map(({ unit }) => unit))).toEqual(new Set(['ns']));

  const sheets = sheetsOf(peers, rivals[0].run);
  expect(sheets.filter(({ id, title }) => id === title)).toEqual([]);
  expect(sheets.flatMap((sheet) => facetsOf(sheet).map((facet) => measuredBars(sheet, facet)?.unit))).not.toContain(
    'ratio',
  );
});

test('runs agree only on verdicts that they all have', () => {
  const [run, glv] = [recordedRun('chromium'), outlines.find(({ id }) => id === 'glv')];
  const said = (...runs) =>
    agreementOn(
      glv,
      runs.map((one) => ({ run: one })),
    )?.summary;
  const judged = (...claims) => ({
    ...run,
    claims: claims.map((claim, place) => ({ id: glv.claims[place].id, ...claim })),
  });
  const [holds, fails, noisy] = [{ verdict: 'holds' }, { verdict: 'fails' }, { verdict: 'too close', noisy: true }];
  expect(said(onlyOf('comb'), run)).toBe('only B measured this');
  expect(said(run, judged())).toBe('only A has verdicts');
  expect(said(judged(noisy), judged(noisy))).toBe('no verdict can be compared');
  expect(said(judged(holds, holds, holds, holds), onlyOf('comb'), judged(holds, fails, noisy))).toBe(
    'A and C agree on 1 of 2 claims, and 2 more cannot be compared',
  );
  expect(said(onlyOf('comb'), onlyOf('oef'))).toBeUndefined();
});

test('a chart says why a cell has no bar', () => {
  const run = runOf({ A: 10 });
  const omitted = [{ ...run.results[0], row: 'C', cause: 'needs wide arithmetic' }];
  const chart = measuredBars(sheetsOf(outline, { ...run, omitted })[0], 'Multiply');
  expect(textsOf(chart)).toEqual(['A: 10.0 ns ±10%', 'C: needs wide arithmetic']);
});

test('cost against size has a line for each family, in its own colour, at each field’s true size', () => {
  const [sizes, run] = [outlines.find(({ id }) => id === 'sizes'), recordedRun('chromium')];
  const chart = linesOf(sizes.lesson.pictures[0], sheetsOf(sizes, run));
  const drawn = chart.series.flatMap(({ family, points }) =>
    points.map(({ x, estimate }) => [family, x, estimate.value]),
  );
  const measured = run.results.filter(({ experiment, table }) => experiment === 'sizes' && table === 'multiplication');
  expect(drawn).toEqual(measured.map(({ family, bits, value }) => [family, bits, value]));
  expect(lineKeys(chart).map(({ colour }) => colour)).toEqual([
    '--general-prime',
    '--special-prime',
    '--binary',
    '--extension',
  ]);
  expect(linesOf(sizes.lesson.pictures[0], sheetsOf(sizes, undefined))).toBeUndefined();
});

test('no bar is a speed-up, so long means slow everywhere', () => {
  const run = recordedRun('chromium');
  const ratioCharts = outlines
    .flatMap((one) => sheetsOf(one, run))
    .flatMap((sheet) =>
      facetsOf(sheet)
        .filter((facet) => measuredBars(sheet, facet)?.unit === 'ratio')
        .map((facet) => (['relative', 'in-products'].includes(sheet.id) ? sheet.title : facet)),
    );
  expect(new Set(ratioCharts)).toEqual(
    new Set(['I/M', 'Cost in multiplications', 'A multiplication’s time, in products']),
  );
});

test('a logarithmic axis has two to six round marks, whatever its span', () => {
  for (let min = 0.7; min < 100; min *= 1.13) {
    for (const span of [1.44, 2, 3, 7, 20, 90, 400, 5000])
      expect(logarithmicTicks(min, min * span).length).toBeOneOf([2, 3, 4, 5, 6]);
  }
  expect([0, 1500, 20_000, 100_000].map((tick) => tickText(tick, 'ns'))).toEqual(['0', '1.5 µs', '20 µs', '100 µs']);
});

test('a run with blank names still has a title', () => {
  expect(runName({ name: ' ', device: { engine: 'Firefox', machine: '', system: 'Linux' } })).toBe('Firefox on Linux');
  expect(runName({ name: '', device: { engine: '' } })).toBe('An unnamed engine');
});

test('a lead within the margin is a tie', () => {
  const times = [100, 103, 200].map((value) => ({ value, low: value - 1, high: value + 1 }));
  expect(ranked(times)).toEqual(['tied for fastest', 'tied for fastest', '2.00× as long']);
  expect(ranked([times[0], { value: 150, low: 90, high: 200 }])).toEqual(Array(2).fill('too noisy to rank'));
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
    expect(run.races[0].standings).toHaveLength(4);
  });
});

test('a host that hangs fails a download, which says how long it waited', async () => {
  await expect(fetched(new Promise(() => undefined), 'It is late.', 0.01)).rejects.toThrow(
    'It is late. Nothing came in 0.01 seconds.',
  );
});

test('a QR code is printed for a network address, and a hint when there is none', () => {
  expect(invitation(['http://phone.test:4173/'], false)).toMatch(
    /open http:\/\/phone\.test:4173\/\n\n([█▀▄ ]{29}\n){14}/,
  );
  expect(invitation([], false)).toMatch(/npm start -- --host/);
});
