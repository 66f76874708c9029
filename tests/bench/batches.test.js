import { expect, test } from 'vitest';
import { Batches } from '../../bench/measure/batches.js';
import { Stopwatch } from '../../bench/measure/stopwatch.js';
import { simulatedDevice } from './simulation.js';

/** The most arguments that a call from here can take, which is the stack's free room in words. */
function freeWords() {
  let fitting = 0;
  for (let step = 2 ** 19; step >= 1; step /= 2) {
    try {
      Reflect.apply(() => undefined, undefined, new Array(fitting + step));
      fitting += step;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  return fitting;
}

test('batches run all over a page of the stack, at both alignments', async () => {
  const device = simulatedDevice();
  const workload = { run: (count) => device.work(count / 100) };
  const batches = new Batches(workload, new Stopwatch(device.now));
  await batches.calibrate(1);

  const places = [];
  workload.run = () => void places.push(freeWords() % 512);
  for (let batch = 0; batch < 32; batch++) await batches.sample(1);
  expect(new Set(places.map((place) => place >> 6)).size).toBe(8);
  expect(new Set(places.map((place) => place % 2)).size).toBe(2);
});
