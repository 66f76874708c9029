import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { ratio } from '../../bench/experiments/workloads/index.js';
import { lackBehind } from '../../bench/lacks.js';
import { readRun } from '../../bench/results/read.js';
import { hasFailures } from '../../bench/results/run.js';
import { toJson } from '../../bench/results/write.js';
import { runsHere } from '../../ts/runtime/features.js';
import { caveatsOf, errorsOf } from '../../bench/wording/caveats.js';
import { A_BEATS_B, at, experimentOf, resultFor, simulatedDevice } from './simulation.js';

const fail = (message) => () => {
  throw new Error(message);
};
const omission = (run, row) => run.omitted.find((candidate) => candidate.row === row);
const many = (device, count, time) => Array.from({ length: count }, (_, i) => device.cell(`cell ${i}`, time));

describe('a failure', () => {
  test('at any stage costs one cell its time, and what is derived from it', async () => {
    const device = simulatedDevice();
    let checks = 0;
    const run = await device.run([
      experimentOf(
        [
          device.cell('A', 40),
          device.cell('B', 50, { check: () => checks++ > 0 && fail('wrong after')() }),
          device.cell('before', 50, { check: fail('wrong before') }),
          device.cell('trap', 50, { run: (count) => (device.time > 150 ? fail('trap')() : device.work(count / 1e4)) }),
          device.cell('idle', 50, { run() {} }),
          { ...device.cell('prepare', 50), prepare: () => Promise.reject(new Error('no module')) },
          { kind: 'count', row: 'count', column: 'Multiply', count: () => NaN },
          { kind: 'derived', unit: 'ns', row: 'twice', column: 'Multiply', from: [at('B')], derive: ([b]) => 2 * b },
        ],
        [A_BEATS_B],
      ),
    ]);
    expect(run.results.map(({ row }) => row)).toEqual(['A']);
    expect(Object.fromEntries(run.omitted.map(({ row, error }) => [row, error]))).toEqual({
      B: 'wrong after',
      before: 'wrong before',
      trap: 'trap',
      idle: expect.stringMatching(/cannot be timed/),
      prepare: 'no module',
      count: expect.stringMatching(/not a finite number/),
      twice: 'wrong after',
    });
    expect(run.claims).toEqual([]);
    expect(errorsOf('race', run)[0]).toBe('times, B, Multiply and 1 more failed: wrong after');
  });

  test('of a whole experiment leaves the others', async () => {
    const device = simulatedDevice();
    const run = await device.run([
      { id: 'lazy', timedCells: 3, load: () => Promise.reject(new Error('offline')) },
      experimentOf([device.cell('A', 40)], [A_BEATS_B], 'misaddressed'),
      experimentOf([device.cell('A', 40), device.cell('B', 50)], [A_BEATS_B]),
    ]);
    expect(run.experiments.map(({ error }) => error)).toEqual(['offline', expect.stringMatching(/no cell/), undefined]);
    expect(run.claims).toMatchObject([{ verdict: 'holds' }]);
  });
});

describe('a quick run', () => {
  const crowded = (device, id, cells, time) =>
    experimentOf([...many(device, cells, time), device.cell('A', time), device.cell('B', 2 * time)], [A_BEATS_B], id);

  test.each([
    ['fast', 0.005, 100, false],
    ['fast, coarse-clocked', 1, 100, false],
    ['very slow', 1, 5e7, true],
  ])('of 900 cells ends within a minute with every verdict, on a %s device', async (_, tick, time, short) => {
    const device = simulatedDevice({ tick, spikes: 0 });
    const run = await device.run([250, 50, 200, 100, 100, 200].map((size, i) => crowded(device, `e${i}`, size, time)));
    expect(device.time).toBeLessThan(56_000);
    expect(run.claims.map(({ verdict }) => verdict)).toEqual(Array(6).fill('holds'));
    expect(run.omitted.length > 0).toBe(short);
    expect(/time budget ran out/.test(caveatsOf('e0', run).join())).toBe(short);
  });

  test('keeps the seconds that a late experiment has reserved, on a device too slow for the rest', async () => {
    const device = simulatedDevice({ tick: 1, spikes: 0 });
    const early = [250, 50, 200, 100, 100].map((size, i) => crowded(device, `e${i}`, size, 5e7));
    const run = await device.run([...early, { ...crowded(device, 'late', 20, 1e7), reservedSeconds: 8 }]);
    expect(device.time).toBeLessThan(56_000);
    expect(run.experiments.at(-1).seconds).toBeGreaterThan(7);
    expect(run.omitted.filter(({ experiment }) => experiment === 'late')).toEqual([]);
  });

  test('of one experiment ends within 20 s', async () => {
    const device = simulatedDevice();
    await device.run([crowded(device, 'one', 250, 5e6)]);
    expect(device.time).toBeLessThan(16_000);
  });

  test('counts down to its end', async () => {
    const device = simulatedDevice();
    const reports = [];
    const onProgress = ({ secondsLeft }) => reports.push(secondsLeft * 1000 + device.time);
    await device.run([crowded(device, 'one', 250, 5e6)], { onProgress });
    expect(reports.length).toBeGreaterThan(20);
    for (const end of reports) expect(Math.abs(end - device.time)).toBeLessThan(2500);
  });
});

test('a judged ratio is saved with its verdict, by the margin of a claim', async () => {
  const device = simulatedDevice({ spikes: 0 });
  const times = { A: 40, ahead: 48, level: 41, behind: 30 };
  const over = (row) => ({ ...ratio(at(row), at('A')), judged: true, row: `${row} over A`, column: 'Multiply' });
  const cells = Object.entries(times).map(([row, time]) => device.cell(row, time));
  const run = await device.run([experimentOf([...cells, ...['ahead', 'level', 'behind'].map(over)])]);
  expect(run.results.map(({ verdict }) => verdict)).toEqual([...Array(4), 'holds', 'too close', 'fails']);
});

test('a thorough run measures every cell, however slow', async () => {
  const device = simulatedDevice();
  const run = await device.run([experimentOf(many(device, 20, 5e8))], { quick: false });
  expect(run.results).toHaveLength(20);
  expect(run.experiments[0].rounds).toBeGreaterThanOrEqual(6);
});

test('each round has its own order', async () => {
  const device = simulatedDevice();
  let calls = '';
  const cell = (row) => device.cell(row, 0, { run: (count) => ((calls += row), device.work(count / 1e4)) });
  await device.run([experimentOf([...'ABC'].map(cell))]);
  const rounds = calls.slice(-90).match(/.../g);
  expect(new Set(rounds.map((round) => [...round].sort().join('')))).toEqual(new Set(['ABC']));
  expect(new Set(rounds).size).toBe(6);
});

test('a pass of several operations, and one that is asynchronous, are timed by the operation', async () => {
  const device = simulatedDevice();
  const later = (count) => Promise.resolve().then(() => device.work(count * 0.05));
  const run = await device.run([
    experimentOf([device.cell('A', 400, { operations: 4 }), device.cell('B', 0, { run: later })]),
  ]);
  expect(resultFor(run, 'A').value / 100).toBeCloseTo(1, 1);
  expect(resultFor(run, 'B').value / 50_000).toBeCloseTo(1, 1);
});

test('without SIMD, a cell that needs it is never prepared', async () => {
  const device = simulatedDevice();
  const cells = [device.cell('A', 40), { ...device.cell('B', 9), needs: 'simd', prepare: fail('prepared') }];
  const run = await device.run([experimentOf(cells)], { device: { simd: false } });
  expect(omission(run, 'B').cause).toBe('needs SIMD');
  expect(run.device.simd).toBe(false);
});

test.each([
  ['wide', 'needs wide arithmetic', /128-bit products/],
  ['fma', 'needs fused multiply-add', /fused multiply-add/],
])('a cell that needs %s runs just where the engine can, and its claim is no failure', async (needs, cause, why) => {
  const claim = { id: 'gain', says: '', tests: [{ lower: at('B'), higher: at('A') }] };
  for (const simd of [true, false]) {
    const device = simulatedDevice();
    const experiment = experimentOf([device.cell('A', 40), { ...device.cell('B', 9), needs }], [claim]);
    const run = readRun(toJson(await device.run([experiment], { device: { simd } })));
    const lacking = !simd || !runsHere(needs);
    expect(run.omitted.map((gap) => gap.cause)).toEqual(lacking ? [cause] : []);
    expect(run.claims.map(({ verdict }) => verdict)).toEqual(lacking ? [] : ['holds']);
    expect(lackBehind(experiment.id, claim, run)?.why).toEqual(lacking ? expect.stringMatching(why) : undefined);
    expect(hasFailures(run)).toBe(false);
  }
});

test('stopping keeps the rounds so far and starts nothing more', async () => {
  const device = simulatedDevice();
  const signal = {
    get aborted() {
      return device.time > 700;
    },
  };
  const run = await device.run([experimentOf(many(device, 10, 40)), { id: 'next', timedCells: 1, load: fail('') }], {
    signal,
  });
  expect(device.time).toBeLessThan(720);
  expect(run).toMatchObject({ stopped: true, experiments: [{ id: 'race' }] });
  expect(run.results).toHaveLength(10);
});

test('a round in a hidden tab is measured again, and the time away is not charged', async () => {
  const device = simulatedDevice({ spikes: 0 });
  let away = 1;
  const interrupted = () => device.time > 100 && away-- > 0 && Boolean((device.time += 600_000));
  const run = await device.run([experimentOf(many(device, 3, 40))], { interrupted });
  expect(run.experiments[0]).toMatchObject({ rounds: 61, discarded: 1 });
  expect(run.experiments[0].seconds).toBeLessThan(1);
});

test('a slow download is not charged to the budget', async () => {
  const device = simulatedDevice();
  const load = () => {
    device.time += 60_000;
    return Promise.resolve(experimentOf(many(device, 10, 40)));
  };
  const { results, omitted, experiments } = await device.run([{ id: 'race', timedCells: 10, load }]);
  expect([results.length, omitted.length, experiments[0].seconds < 10]).toEqual([10, 0, true]);
});

test('results arrive before the end, and verdicts only with it', async () => {
  const device = simulatedDevice();
  const seen = [];
  const cells = [...many(device, 80, 40), device.cell('A', 40), device.cell('B', 50)];
  const onResults = (run, finished) => seen.push([run.results.length, run.claims.length, finished?.id]);
  await device.run([experimentOf(cells, [A_BEATS_B])], { onResults });
  expect(seen[0]).toEqual([82, 0, undefined]);
  expect(seen.at(-1)).toEqual([82, 1, 'race']);
});

test.each([0, -1, NaN, '5'])('a budget of %s seconds is refused', async (seconds) => {
  await expect(simulatedDevice().run([], { seconds })).rejects.toMatchObject({ code: 'INVALID_OPTION' });
});

test('a clock that never advances is named', async () => {
  const run = simulatedDevice().run([], { now: () => 0 });
  await expect(run).rejects.toMatchObject({ code: 'UNSUPPORTED', message: expect.stringMatching(/clock/) });
});

test.each([
  ['too close', false],
  ['holds', true],
])('where only the first 8 memories are fast, a kernel against itself: %s', async (verdict, anyMemory) => {
  const device = simulatedDevice();
  let memories = 0;
  const spy = vi.spyOn(WebAssembly, 'Memory').mockImplementation(function () {
    this.slowness = memories++ < 8 ? 1 : 1.4;
  });
  onTestFinished(() => spy.mockRestore());
  const prepare = () => device.cell('', 40 * new WebAssembly.Memory().slowness).prepare();
  const rows = Array.from({ length: 30 }, (_, i) => `instance ${i}`);
  const cells = rows.map((row) => ({ ...device.cell(row), prepare }));
  const claims = rows.slice(1).map((row) => ({ id: row, says: '', tests: [{ lower: at(rows[0]), higher: at(row) }] }));
  const run = await device.run([{ ...experimentOf(cells, claims), anyMemory }]);
  expect(run.claims.at(-1).verdict).toBe(verdict);
});
