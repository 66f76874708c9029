import { expect, test } from 'vitest';
import { smart } from '../../bench/experiments/smart/index.js';
import { rank, strengthOf } from '../../bench/standings.js';
import { raceSummary } from '../../bench/wording/races.js';
import { p256, secp256k1 } from '../../ts/index.js';
import { at, experimentOf, raceOf, simulatedDevice } from './simulation.js';

async function raced(times, race = raceOf(Object.keys(times))) {
  const device = simulatedDevice();
  const cells = Object.entries(times).map(([row, time]) => device.cell(row, time));
  return (await device.run([{ ...experimentOf(cells), races: [race] }])).races;
}

test('a clear winner is named with its interval and its security', async () => {
  const [race] = await raced({ A: 90, B: 60, C: 40 });
  expect(race).toMatchObject({ winner: 'C', standings: [{ name: 'C' }, { name: 'B' }, { name: 'A' }] });
  expect(raceSummary(race)).toMatch(/^C \(94 bits of security\) is 1\.[45]\d× \(1\.4\d to 1\.5\d\) as fast as B \(95 /);
});

test('a lead within the margin names no winner', async () => {
  const [race] = await raced({ A: 40, B: 41, C: 60 });
  expect(race).not.toHaveProperty('winner');
  expect(raceSummary(race)).toBe('A (96 bits of security) and B (95 bits of security) are too close to call.');
});

test.each([
  [[true, false, false], /This race is not even: B and C ran on a general kernel, which is slower than a tuned one\.$/],
  [[false, true, true], /This race is not even: A ran on a general kernel, which is slower than a tuned one\.$/],
  [[true, true, true], /security\)\.$/],
  [[false, false, false], /security\)\.$/],
])('the result calls a race uneven just when it mixed tuned and general kernels: %j', async (tuned, ending) => {
  const race = raceOf(['A', 'B', 'C']);
  race.entrants.forEach((entrant, i) => (entrant.tuned = tuned[i]));
  expect(raceSummary((await raced({ A: 40, B: 60, C: 90 }, race))[0])).toMatch(ending);
});

test('an entrant’s time is the geometric mean of its cells', async () => {
  const race = raceOf(['A', 'B']);
  race.entrants[0].times.push(at('C'));
  const [{ standings }] = await raced({ A: 10, B: 200, C: 1000 }, race);
  expect(standings[0].time.value / 100).toBeCloseTo(1, 1);
});

test('a tie that passes an entrant over, or has a wide interval, is too noisy to call', () => {
  const summaryOf = (...times) => {
    const figures = [[100, 0.01], ...times].map(([value, by]) => ({
      value,
      low: value * (1 - by),
      high: value * (1 + by),
    }));
    return raceSummary(rank('any', raceOf(figures.map((_, place) => `${place}`)), ([, row]) => figures[row]));
  };
  expect(summaryOf([103, 0.02], [150, 0.02])).toMatch(/too close to call/);
  for (const times of [
    [
      [107, 0.01],
      [108, 0.08],
    ],
    [[200, 0.6]],
    [[101, 0.3]],
  ])
    expect(summaryOf(...times)).toMatch(/^Too noisy/);
});

test('an entrant with no time leaves no result', async () => {
  expect(await raced({ A: 40, B: 60, C: 0 })).toEqual([]);
});

test('security is the cost of rho', () => {
  expect(strengthOf(p256.params.n)).toEqual({ bits: 256, security: 127.8 });
  expect(strengthOf(secp256k1.params.n, 6).security).toBe(127);
  expect(smart.races[0].entrants.map(({ group }) => group.security)).toEqual([95.8, 95.8, 91.8, 94.8]);
});
