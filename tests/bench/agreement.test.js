import { expect, test } from 'vitest';
import { agreementOf } from '../../tools/criteria.js';
import { at, experimentOf, seeded, simulatedDevice } from './simulation.js';

const IDS = [...'abcdefghij'];
const runsOf = (verdict) =>
  [0, 1, 2, 3, 4].map((run) => ({
    claims: IDS.map((id, i) => ({ id, verdict: verdict(i, run) })).filter((claim) => claim.verdict),
  }));
const metBy = (runs, ids = IDS) => agreementOf(ids, runs).criteria.map(({ met }) => met);

test.each([
  ['one claim in ten wavers', (i, run) => (i === 0 && run === 2 ? 'too close' : 'holds'), [true, true, true]],
  ['one flips', (i, run) => (i === 0 && run === 2 ? 'fails' : 'holds'), [false, true, true]],
  ['two waver', (i, run) => (i < 2 && run === 2 ? 'too close' : 'holds'), [true, false, true]],
  ['two are never measured', (i) => i >= 2 && 'holds', [true, false, true]],
  ['three are always too close', (i) => (i < 3 ? 'too close' : 'fails'), [true, true, false]],
])('the criteria, when %s', (_, verdict, met) => {
  expect(metBy(runsOf(verdict))).toEqual(met);
});

/** Five runs, in each of which every routine's code comes out up to 2% faster or slower. */
async function fiveRuns(ratios, seed) {
  const random = seeded(seed);
  const claims = ratios.map((_, i) => ({ id: `${i}`, says: '', tests: [{ lower: at(`A${i}`), higher: at(`B${i}`) }] }));
  const runs = [];
  for (let run = 0; run < 5; run++) {
    const device = simulatedDevice({ seed: 5 * seed + run, noise: 0.1, spikes: 0.1 });
    const cell = (row, time) => device.cell(row, time * (0.98 + 0.04 * random()));
    const cells = ratios.flatMap((ratio, i) => [cell(`A${i}`, 40), cell(`B${i}`, 40 * ratio)]);
    runs.push(await device.run([experimentOf(cells, claims)]));
  }
  return metBy(
    runs,
    claims.map(({ id }) => id),
  );
}

test.each([1, 2, 3])('ties and clear leads keep their verdicts while code varies between runs (%i)', async (seed) => {
  expect(await fiveRuns([1, 1.01, 1.12, 1.15, 1.2, 1.5, 3, 0.88, 0.8, 0.5], seed)).toEqual([true, true, true]);
});

test('no ratio near 1 both holds and fails', async () => {
  const [noFlips] = await fiveRuns(
    Array.from({ length: 21 }, (_, i) => 0.9 + i / 100),
    4,
  );
  expect(noFlips).toBe(true);
});
