import { expect, test } from 'vitest';
import { releasedExperiment } from '../../bench/peers/released.js';
import { outcomeOf } from '../../bench/tools/race/readings.js';
import { getCurve } from '../../ts/index.js';

const timedCells = (getReleased, name) =>
  releasedExperiment(getReleased, [name]).tables.flatMap(({ cells }) => cells.filter(({ kind }) => kind === 'time'));

test.each(['P-192', 'K-163', 'oef160'])('every call on %s agrees with another copy of the curve', async (name) => {
  const cells = timedCells((name) => getCurve(name).using('scalar'), name);
  expect(cells.length).toBeGreaterThan(50);
  for (const cell of cells) await cell.prepare().check();
});

test('a version that answers differently gets no time', async () => {
  const wrong = { ...getCurve('P-192'), ecdh: () => new Uint8Array(24) };
  const cell = timedCells(() => wrong, 'P-192').find(({ column }) => column === 'ecdh');
  await expect(cell.prepare().check()).rejects.toMatchObject({ code: 'WRONG_ANSWER' });
});

test('a target is met only when the whole interval clears it', () => {
  const outcomes = [1.1, 1.2, 1.3].map((least) => outcomeOf({ value: 1.2, low: 1.15, high: 1.25 }, least));
  expect([...outcomes, outcomeOf('failed', 1)]).toEqual(['met', 'too close', 'MISSED', 'NOT MEASURED']);
});
