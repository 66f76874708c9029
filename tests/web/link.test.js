import { expect, test } from 'vitest';
import { readRun } from '../../bench/results/read.js';
import { isAbridged } from '../../bench/results/states.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { raceSummary } from '../../bench/wording/races.js';
import { runFromLink, wholeLink } from '../../web/link/link.js';
import { shortLink } from '../../web/link/short.js';
import { covers, isOutdatedBy } from '../../web/state/twins.js';
import { seeded } from '../bench/simulation.js';
import { fixtureText } from '../stored/fixture.js';
import { ENGINES, onlyOf, outlines, recordedRun } from './recorded.js';

const BASE = 'https://someone.example/fieldcurve/#/shared/';
const open = (link, known = outlines) => runFromLink(link.slice(BASE.length), known);
const racesIn = (run) => run.races.map((race) => raceSummary(race));

test.each(ENGINES)(
  'the run recorded in %s comes back exactly, even in a version with other experiments',
  async (engine) => {
    const run = { ...recordedRun(engine), name: 'Zoë’s <phone>' };
    expect(await open(await wholeLink(run, BASE), [])).toEqual(run);
  },
);

test.each(ENGINES)(
  'a short link to the run recorded in %s fits a chat, with its verdicts and winners',
  async (engine) => {
    const run = recordedRun(engine);
    const link = await shortLink(run, outlines, BASE);
    const back = await open(link);
    expect(link.length).toBeLessThanOrEqual(4096);
    const verdictsIn = ({ claims }) => claims.map(({ id, verdict, retest }) => [id, verdict, retest?.verdict]);
    expect(verdictsIn(back)).toEqual(verdictsIn(run));
    expect(racesIn(back)).toEqual(racesIn(run));
    expect(peerConclusions(back)).toEqual(peerConclusions(run));
    expect(isAbridged(back)).toBe(true);
  },
);

test('a short link to one experiment has all its evidence', async () => {
  const run = onlyOf('oef');
  const back = await open(await shortLink(run, outlines, BASE));
  expect(back.results.length).toBeLessThan(run.results.length);
  expect(back.claims).toEqual(run.claims);
});

test('a link survives Markdown, and an earlier one that has lost its last _ opens', async () => {
  const small = { format: 1, device: { engine: 'Any', simd: true }, experiments: [], results: [], claims: [] };
  const named = (count) => wholeLink({ ...small, name: `${7n ** BigInt(count)}` }, BASE);
  let link = '';
  for (let count = 0; !/[^_]_\/$/.test(link); count++) link = await named(count);
  const run = await open(link);
  expect(await open(link.slice(0, -2))).toEqual(run);
  expect(await open(link.replaceAll('_', '\\_'))).toEqual(run);
});

test('a run covers its own short and rounded links, and takes their place', async () => {
  const file = { origin: 'file', run: readRun(fixtureText('run.json')) };
  const rounded = { origin: 'link', run: await runFromLink(fixtureText('link.txt'), outlines) };
  const short = { origin: 'link', run: await open(await shortLink(file.run, outlines, BASE)) };
  for (const part of [rounded, short]) {
    expect([covers(file, part), isOutdatedBy(part, file)]).toEqual([true, true]);
    expect([isOutdatedBy(file, part), isOutdatedBy(part, part)]).toEqual([false, false]);
  }
  expect([covers(short, file), isOutdatedBy(short, rounded), isOutdatedBy(rounded, short)]).toEqual([
    false,
    true,
    false,
  ]);

  const changed = (members) => ({ ...file, run: { ...file.run, ...members } });
  const renamed = changed({ device: { ...file.run.device, machine: 'My phone' } });
  expect([covers(renamed, rounded), covers(renamed, file)]).toEqual([true, false]);
  const slower = changed({ results: file.run.results.map((result) => ({ ...result, value: 1.01 * result.value })) });
  expect([covers(slower, rounded), covers(changed({ date: '2020-01-01' }), rounded)]).toEqual([false, false]);
});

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
