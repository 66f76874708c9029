import { expect, test } from 'vitest';
import { racesOf } from '../../bench/results/earlier.js';
import { peerRatios } from '../../bench/wording/peers.js';
import { raceSummary } from '../../bench/wording/races.js';
import { runFromLink, shortLink, wholeLink } from '../../web/link/link.js';
import { seeded } from '../bench/simulation.js';
import { ENGINES, outlines, recordedRun } from './recorded.js';

const BASE = 'https://someone.example/fieldcurve/#/shared/';
const open = (link, known = outlines) => runFromLink(link.slice(BASE.length), known);
const racesIn = (run) => outlines.flatMap((outline) => racesOf(outline, run)).map((race) => raceSummary(race));

test.each(ENGINES)(
  'the run recorded in %s comes back exactly, even in a version with other experiments',
  async (engine) => {
    const run = { ...recordedRun(engine), name: 'Zoë’s <phone>' };
    expect(await open(await wholeLink(run, BASE), [])).toEqual(run);
  },
);

test.each(ENGINES)(
  'a short link to the run recorded in %s has the same verdicts, evidence and winners',
  async (engine) => {
    const run = recordedRun(engine);
    const link = await shortLink(run, outlines, BASE);
    const back = await open(link);
    expect(back.claims).toEqual(run.claims);
    expect(racesIn(back)).toEqual(racesIn(run));
    expect(peerRatios(back)).toEqual(peerRatios(run));
    expect(link.length).toBeLessThan(8000);
    expect(link.length).toBeLessThan((await wholeLink(run, BASE)).length / 2);
    const countIn = ({ results }, id) => results.filter(({ experiment }) => experiment === id).length;
    expect(back.growth).toEqual(run.growth);
    for (const { id, abridged = false } of back.experiments)
      expect(abridged).toBe(countIn(back, id) < countIn(run, id));
  },
);

test('a run too large for any link is refused', async () => {
  const [run, random] = [recordedRun('chromium'), seeded(1)];
  const results = Array.from({ length: 12_000 }, () => ({ ...run.results[0], row: `${random()}` }));
  await expect(wholeLink({ ...run, results }, BASE)).rejects.toThrow(/too large.*JSON/);
});

test('a damaged link is refused, and punctuation after a whole one is ignored', async () => {
  const link = await wholeLink(recordedRun('firefox'), BASE);
  const flipped = link.slice(0, 900) + (link[900] === 'A' ? 'B' : 'A') + link.slice(901);
  for (const bad of [link.slice(0, -9), flipped, BASE, `${BASE}1.`]) await expect(open(bad)).rejects.toThrow(/damaged/);
  await expect(open(`${BASE}3.AAAA`)).rejects.toThrow(/newer/);
  expect(await open(`${link}).`)).toEqual(await open(link));
});
