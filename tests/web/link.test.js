import { expect, test } from 'vitest';
import { linkTo, runFromLink } from '../../web/state/link.js';
import { seeded } from '../bench/simulation.js';
import { ENGINES, outlines, recordedRun } from './recorded.js';

const BASE = 'https://someone.example/fieldcurve/#/shared/';
const placeOf = ({ experiment, table, row, column }) => [experiment, table, row, column].join('|');
const open = (link, known = outlines) => runFromLink(link.slice(BASE.length), known);

test.each(ENGINES)('the whole run recorded in %s fits a link and comes back from it', async (engine) => {
  const run = recordedRun(engine);
  const { link, leftOut } = await linkTo(run, outlines, BASE);
  expect(link.length).toBeLessThan(8000);
  expect(leftOut).toBe(0);

  const back = await open(link);
  expect(back.device).toEqual(run.device);
  const verdicts = ({ claims }) => claims.map(({ id, verdict, retest }) => [id, verdict, retest?.verdict]);
  expect(verdicts(back)).toEqual(verdicts(run));
  const found = new Map(back.results.map((result) => [placeOf(result), result]));
  expect(found.size).toBe(run.results.length);
  const changed = run.results.filter((result) => {
    const { value, low, high, unit, remark } = found.get(placeOf(result));
    const slack = result.low === result.high ? 0 : 0.003 * Math.abs(result.value);
    const near =
      Math.abs(value - result.value) <= slack &&
      low <= result.low + slack &&
      high >= result.high - 1.5 * slack * (high / value || 1);
    return !near || unit !== result.unit || remark !== result.remark;
  });
  expect(changed).toEqual([]);
});

test('a link opens in a version whose experiments are different', async () => {
  const run = recordedRun('chromium');
  const back = await open((await linkTo(run, outlines, BASE)).link, []);
  expect(back.results.map(placeOf).sort()).toEqual(run.results.map(placeOf).sort());
});

test('a run too large for a link loses tables, keeps its verdicts and says so', async () => {
  const [run, random] = [recordedRun('chromium'), seeded(1)];
  const extra = Array.from({ length: 900 }, (_, i) => ({
    ...run.results[0],
    table: `extra ${i % 30}`,
    row: `${random()}`,
  }));
  const { link, leftOut } = await linkTo({ ...run, results: [...run.results, ...extra] }, outlines, BASE);
  expect(link.length).toBeLessThan(8000);
  expect(leftOut).toBeGreaterThan(0);
  expect((await open(link)).claims).toHaveLength(run.claims.length);
});

test('a damaged link is refused, and punctuation after a whole one is ignored', async () => {
  const { link } = await linkTo(recordedRun('firefox'), outlines, BASE);
  const flipped = link.slice(0, 900) + (link[900] === 'A' ? 'B' : 'A') + link.slice(901);
  for (const bad of [link.slice(0, -9), flipped, BASE, `${BASE}1.`]) await expect(open(bad)).rejects.toThrow(/damaged/);
  await expect(open(`${BASE}2.AAAA`)).rejects.toThrow(/newer/);
  expect(await open(`${link}).`)).toEqual(await open(link));
});
