import { describe, expect, test } from 'vitest';
import { sift } from '../../bench/measure/disturbance.js';
import { Stopwatch } from '../../bench/measure/stopwatch.js';
import { estimate, median, spread } from '../../bench/statistics.js';
import { caveatsOf } from '../../bench/wording/caveats.js';
import { A_BEATS_B, at, experimentOf, resultFor, seeded, simulatedDevice } from './simulation.js';

const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);

describe('the median and its interval', () => {
  test('takes the middle of unsorted samples', () => {
    expect(median([10, 2, 9])).toBe(9);
    expect(median([10, 2, 9, 1])).toBe(5.5);
  });

  // The ranks are those of the sign test's table.
  test.each([
    [6, 1, 6],
    [9, 2, 8],
    [15, 4, 12],
    [31, 10, 22],
    [100, 40, 61],
  ])('of %i samples runs from rank %i to %i', (n, low, high) => {
    expect(estimate(upTo(n).reverse())).toMatchObject({ low, high });
  });

  test('holds the true median 95 times in 100, on skewed noise', () => {
    const random = seeded(3);
    const intervals = upTo(2000).map(() => estimate(upTo(17).map(() => -Math.log(random()))));
    const covered = intervals.filter(({ low, high }) => low <= Math.LN2 && Math.LN2 <= high).length / 2000;
    expect(covered).toBeGreaterThan(0.935);
    expect(covered).toBeLessThan(0.97);
  });

  test('never claims to be exact', () => {
    expect(spread(estimate([4, 4, 4, 4, 4, 4]))).toBeCloseTo(0.01, 5);
  });
});

async function race(conditions, a, b) {
  const device = simulatedDevice(conditions);
  return device.run([experimentOf([device.cell('A', a), device.cell('B', b)], [A_BEATS_B])]);
}

const doubtsIn = ({ experiments }) => experiments[0].doubts.map(({ kind }) => kind);

async function verdicts(conditions, a, b) {
  const runs = await Promise.all(upTo(40).map((seed) => race({ ...conditions, seed }, a, b)));
  return (verdict) => runs.filter((run) => run.claims[0].verdict === verdict).length;
}

describe.each([0.005, 0.1, 1])('on a clock that ticks every %f ms', (tick) => {
  test('a routine raced against itself is too close in at least 9 runs of 10', async () => {
    expect((await verdicts({ tick }, 40, 40))('too close')).toBeGreaterThanOrEqual(38);
    expect((await verdicts({ tick, noise: 0.3, spikes: 0.3 }, 40, 40))('too close')).toBeGreaterThanOrEqual(36);
  });

  test('a difference of 10% is found, either way round', async () => {
    expect((await verdicts({ tick }, 40, 44))('holds')).toBe(40);
    expect((await verdicts({ tick }, 44, 40))('fails')).toBe(40);
  });

  test.each([3, 700, 3e5, 1.4e6, 3e7])('a routine of %i ns is measured to within 2%', async (nanoseconds) => {
    const { value } = resultFor(await race({ tick }, nanoseconds, 50), 'A');
    expect(Math.abs(value / nanoseconds - 1)).toBeLessThan(0.02);
  });
});

describe('on a clock that jitters', () => {
  test.each([0.1, 1])('ticks of %f ms are told from steady ones', (tick) => {
    const detected = (jitter) =>
      upTo(40).filter((seed) => new Stopwatch(simulatedDevice({ seed, tick, jitter }).now).jitters);
    expect(detected(true).length).toBeGreaterThanOrEqual(39);
    expect(detected(false)).toEqual([]);
  });

  test('batches grow longer, so that the median is within 1% and its interval narrow', async () => {
    const runs = await Promise.all(
      upTo(10).map((seed) => {
        const device = simulatedDevice({ seed, tick: 1, jitter: true, spikes: 0 });
        return device.run([experimentOf(upTo(20).map((row) => device.cell(`${row}`, 700)))]);
      }),
    );
    const results = runs.flatMap((run) => run.results);
    expect(Math.abs(median(results.map(({ value }) => value)) / 700 - 1)).toBeLessThan(0.01);
    expect(median(results.map(spread))).toBeLessThan(0.03);
  });
});

describe('on a device that keeps slowing down', () => {
  const slowdown = (time) => 1 + time / 300;

  test('neither side is favoured, and the run says what happened', async () => {
    expect((await verdicts({ slowdown }, 40, 40))('too close')).toBeGreaterThanOrEqual(38);
    const run = await race({ slowdown }, 40, 40);
    expect(doubtsIn(run)).toContain('drift');
    expect(caveatsOf('race', run).join()).toMatch(/slowed by \d+%/);
  });

  test('a ratio keeps a narrow interval, because its rounds are paired', async () => {
    const device = simulatedDevice({ slowdown: (time) => 1 + time / 150, spikes: 0 });
    const ratio = (row, from, derive) => ({ kind: 'derived', unit: 'ratio', row, column: 'Multiply', from, derive });
    const run = await device.run([
      experimentOf([
        ratio('pair', [at('B'), at('A')], ([b, a]) => b / a),
        ratio('best', [at('B'), at('C'), at('A')], ([b, c, a]) => Math.min(b, c) / a),
        ratio('mixed', [at('B'), at('C'), at('A')], ([b, c, a]) => (b + c) / a),
        ...Object.entries({ A: 40, B: 120, C: 400 }).map(([row, time]) => device.cell(row, time)),
      ]),
    ]);
    expect(spread(resultFor(run, 'A'))).toBeGreaterThan(0.04);
    for (const [row, value] of Object.entries({ pair: 3, best: 3, mixed: 13 })) {
      expect(resultFor(run, row).value / value).toBeCloseTo(1, 1.7);
      expect(spread(resultFor(run, row))).toBeLessThan(0.02);
    }
  });
});

test('rounds that met a burst of other work are repeated', async () => {
  const run = await race({ spikes: 0, slowdown: (time) => (time > 100 && time < 200 ? 2 : 1) }, 40, 44);
  expect(run.experiments[0]).toMatchObject({ rounds: 61, doubts: [] });
  expect(run.experiments[0].discarded).toBeGreaterThan(4);
  expect(resultFor(run, 'A').high).toBeLessThan(41);
});

test('a noisy device is named as one, and a quiet one is not', async () => {
  expect(doubtsIn(await race({ noise: 0.9, spikes: 0.5 }, 2e7, 2e7))).toContain('noise');
  expect(doubtsIn(await race({}, 40, 44))).toEqual([]);
});

test('code that the engine optimises late is timed as optimised', async () => {
  const device = simulatedDevice();
  const run = (count) => device.work((count * (device.time < 120 ? 200 : 40)) / 1e6);
  const others = upTo(4).map((row) => device.cell(`other ${row}`, 50));
  const measured = resultFor(await device.run([experimentOf([device.cell('A', 0, { run }), ...others])]), 'A');
  expect(measured.high).toBeLessThan(42);
});

test.each([1, 2])('a routine that the system interrupts in its first %i calls is still timed', async (stalls) => {
  const device = simulatedDevice({ tick: 0.02 });
  const run = (count) => device.work(count * 4e-5 + (stalls-- > 0 ? 20 : 0));
  const { value } = resultFor(await device.run([experimentOf([device.cell('A', 0, { run, check() {} })])]), 'A');
  expect(value / 40).toBeCloseTo(1, 1);
  expect(device.time).toBeLessThan(1000);
});

test('a device that swings between two speeds blurs no comparison, and is still called noisy', () => {
  const cells = Array.from({ length: 10 }, (_, i) => [`cell ${i}`, 100 * 1.1 ** i]);
  const rounds = Array.from(
    { length: 20 },
    (_, i) => new Map(cells.map(([key, time]) => [key, time * (i % 2 ? 1.5 : 1)])),
  );
  const { samples, doubts } = sift(rounds);
  const [faster, slower] = ['cell 0', 'cell 1'].map((key) => estimate([...samples.get(key).values()]));
  expect(faster.high).toBeLessThan(slower.low);
  expect(slower.value / faster.value).toBeCloseTo(1.1);
  expect(doubts.map(({ kind }) => kind)).toContain('noise');
});
