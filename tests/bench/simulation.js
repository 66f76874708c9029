// A simulated device, so that the runner can be tested on known times without waiting for any of them.

import { runExperiments } from '../../bench/runner.js';

export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * Times are milliseconds. `slowdown` says how many times as long work takes at a given moment. With `jitter`, the clock
 * steps at a random moment of each tick, as Chromium's and Firefox's do.
 */
export function simulatedDevice({
  seed = 1,
  tick = 0.005,
  jitter = false,
  noise = 0.03,
  spikes = 0.05,
  slowdown = () => 1,
} = {}) {
  const random = seeded(seed);
  const device = {
    time: random(),
    now() {
      device.time += tick / 40;
      const ticks = Math.floor(device.time / tick);
      const isEarly = jitter && device.time / tick - ticks > seeded(ticks * 1009 + seed)();
      return (ticks + Number(isEarly)) * tick;
    },
    work(milliseconds) {
      const spike = random() < spikes ? 1 + 2 * random() : 1;
      device.time += milliseconds * slowdown(device.time) * (1 + noise * (random() + random() - 1)) * spike;
    },
    /** A cell whose routine takes `nanoseconds`. */
    cell(row, nanoseconds, workload = {}) {
      const run = (count) => device.work((count * nanoseconds) / 1e6);
      return { kind: 'time', row, column: 'Multiply', prepare: () => ({ run, check: () => run(4), ...workload }) };
    },
    run(experiments, options) {
      return runExperiments(experiments, { quick: true, now: device.now, random, ...options });
    },
  };
  return device;
}

export const at = (row) => ['times', row, 'Multiply'];

export function experimentOf(cells, claims = [], id = 'race') {
  const table = { id: 'times', title: 'Times', rows: cells.map(({ row }) => row), columns: ['Multiply'], cells };
  return { id, title: 'A race', question: 'Which is faster?', tables: [{ ...table, compare: 'rows' }], claims };
}

export const A_BEATS_B = { id: 'a-beats-b', says: 'A beats B', tests: [{ lower: at('A'), higher: at('B') }] };

export const resultFor = (run, row) => run.results.find((result) => result.row === row);

export const raceOf = (rows) => ({
  id: 'all',
  title: 'All of them',
  note: '',
  entrants: rows.map((name, i) => ({ name, group: { bits: 192, security: 96 - i }, times: [at(name)] })),
});
