// Whatever a run lacks, every view opens, concludes nothing from what is absent, and prints the ratios that it draws.
import { describe, expect, test } from 'vitest';
import { experimentText } from '../../bench/command/report.js';
import { readRun } from '../../bench/results/read.js';
import { hasFigures, isAbridged } from '../../bench/results/states.js';
import { formatRatio } from '../../bench/units.js';
import { runFromLink } from '../../web/link/link.js';
import { shortLink } from '../../web/link/short.js';
import { seeded } from '../bench/simulation.js';
import { fixtureText } from '../stored/fixture.js';
import { ENGINES, everyOutline, outlineOf, outlines, recordedRun } from './recorded.js';
import { comparisonOf, textOf, viewsOf } from './render.js';
import { spoilt } from './spoil.js';

const all = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const SCALES = { '×': 1, ns: 1, µs: 1e3, ms: 1e6, s: 1e9 };
const figuresIn = (text) =>
  all(text, /: ([\d.,]+) ?(×|[nµm]?s)/g).map(([value, unit]) => value.replace(',', '') * SCALES[unit]);
const readingsIn = (html) => all(/<ul class="readings.*?<\/ul>/s.exec(html)?.[0] ?? '', /<li>(.*?)<\/li>/g).flat();

/** The margin within which times may stand for a ratio, and the rounding of three printed figures. */
const SLACK = 1.07;

function checkClaims(html, run, measuring) {
  for (const [id, item] of all(html, /<li data-claim="([\w-]+)">(.*?)<\/li>/gs)) {
    const result = id.startsWith(`${measuring}-`) ? undefined : run.claims.find((claim) => claim.id === id);
    const [[badge]] = all(item, /class="badge ([\w-]+)"/g);
    expect(badge.replace('noisy', 'close'), id).toBe(result?.verdict.replace(' ', '-') ?? 'none');
    expect(all(item, /<b>([^<]*)<\/b> here/g).flat(), id).toEqual(result?.now ? [formatRatio(result.now)] : []);
    expect(item.includes('class="gauge"'), id).toBe(Boolean(result?.now));
    if (!result?.deciding) continue;

    const [band, line] = ['needed', 'interval'].map((part) => {
      const [[left, right]] = all(item, new RegExp(`class="${part}" style="left:([\\d.]+)%;right:([\\d.]+)%`, 'g'));
      return { from: Number(left), to: 100 - right };
    });
    const [isInside, isOutside] = [
      line.from >= band.from && line.to <= band.to,
      line.to <= band.from || line.from >= band.to,
    ];
    const crosses = [band.from, band.to].some((edge) => line.from <= edge && edge <= line.to);
    expect({ holds: isInside, fails: isOutside, 'too close': crosses }[result.verdict], id).toBe(true);
    if (badge === 'too-close') expect(Math.abs(Math.log(result.now.high / result.now.low)), id).toBeLessThan(0.27);
  }
}

function checkRaces(html, run) {
  for (const [id, item, summary] of all(html, /data-race="([\w-]+)">(.*?)<p class="race-summary">(.*?)<\/p>/gs)) {
    const { experiment, standings, winner } = run.races.find((race) => race.id === id);
    const { entrants } = outlineOf(experiment).races.find((race) => race.id === id);
    const bars = readingsIn(item).map((reading) => figuresIn(reading)[0]);
    expect(bars.length, id).toBe(standings.length < entrants.length ? 0 : standings.length);
    const printed = /is ([\d.]+)×/.exec(textOf(summary))?.[1];
    expect(Boolean(printed), id).toBe(Boolean(winner));
    if (printed && bars.length > 0)
      expect(Math.abs(Math.log(bars[1] / bars[0] / printed)), id).toBeLessThan(Math.log(SLACK));
  }
}

function checkPeers(html) {
  const charted = all(html, /<figure.*?One call on(.*?)<\/figure>/gs).flatMap(([figure]) => readingsIn(figure));
  for (const [ours, ...others] of charted.map((reading) => reading.split('; '))) {
    for (const other of others.filter((text) => figuresIn(text).length > 0)) {
      const peer = other.split(': ')[0];
      const [[least, most]] = all(
        textOf(html),
        new RegExp(`is ([\\d.]+)(?: to ([\\d.]+))?× as fast as ${peer}\\.`, 'g'),
      );
      const ratio = figuresIn(other)[0] / figuresIn(ours)[0];
      // A range has only two digits.
      expect([ratio * SLACK * 1.05 >= least, ratio <= (most ?? least) * SLACK * 1.05], other).toEqual([true, true]);
    }
  }
}

const CONCLUDES = /\b(wins|leads|tie|holds?|fails?|as fast as|too close|quickest|takes?|fastest)\b/;

function checkViews(run, measuring) {
  const { summary, card, pages } = viewsOf(run, measuring);
  const printed = everyOutline.filter(({ id }) => pages.has(id)).map((outline) => experimentText(outline, run));
  for (const text of [summary, card, ...pages.values(), ...printed])
    expect(text).not.toMatch(/undefined|NaN|∞|\[object|\{\w+\}/);
  for (const html of [summary, ...pages.values()]) {
    checkClaims(html, run, measuring);
    checkRaces(html, run);
  }
  if (pages.has('peers') && measuring !== 'peers') checkPeers(pages.get('peers'));

  const decided = run.races.filter(({ experiment }) => experiment !== measuring);
  const heading = textOf(/<h1>.*?<\/h1>/s.exec(summary)[0]);
  if (/wins/.test(heading)) expect(decided.map(({ winner }) => `${winner} wins on that device\n`)).toContain(heading);
  const sizesLed = all(textOf(summary), /leads in fields of ([\d, and]+) bits/g).flatMap(([sizes]) =>
    sizes.match(/\d+/g),
  );
  const sizesWon = decided
    .filter(({ experiment, winner }) => experiment === 'sizes' && winner)
    .map(({ id }) => id.slice(5));
  expect(sizesWon).toEqual(expect.arrayContaining(sizesLed));
  expect(/This short link .* leaves out/.test(summary)).toBe(isAbridged(run));
  if (/moved far/.test(summary))
    expect(run.claims.filter(({ id, now }) => !now && !id.startsWith(`${measuring}-`))).toEqual([]);

  for (const [id, html] of pages) {
    const answer = textOf(/<div class="now">.*?<\/div>/s.exec(html)[0]);
    if (id === measuring || !(hasFigures(run, id) || isAbridged(run))) expect(answer, id).not.toMatch(CONCLUDES);
    if (id !== measuring) continue;
    for (const [look, figure] of all(html, /<figure class="([^"]+)">(.*?)<\/figure>/gs))
      if (!figure.includes('As printed')) expect(look, id).toContain('unfinished');
  }
}

function checkComparison(runs, experiment) {
  const text = textOf(comparisonOf(runs, experiment));
  expect(text).not.toMatch(/undefined|NaN|∞/);
  for (const [title, agreed] of all(text, /^(.*): A and B agree on (\d+)/gm)) {
    const { claims } = outlines.find((outline) => outline.title === title);
    const verdicts = claims.map(({ id }) => runs.map((run) => run.claims.find((claim) => claim.id === id)?.verdict));
    const same = verdicts.filter(([a, b]) => a && a === b);
    expect(Number(agreed)).toBeLessThanOrEqual(same.length);
    expect(Number(agreed)).toBeGreaterThanOrEqual(same.filter(([a]) => a !== 'too close').length);
  }
}

describe.each(Array.from({ length: 12 }, (_, seed) => seed))('a run that seed %i has spoilt', (seed) => {
  const random = seeded(seed);
  const [run, other] = [0, 1].map((step) => spoilt(recordedRun(ENGINES[(seed + step) % 3]), random));
  const { id } = outlines[seed % outlines.length];

  test('says no more than it has', async () => {
    if (seed % 4 === 3) checkViews(await runFromLink(await shortLink(run, outlines, ''), outlines));
    else checkViews(run, seed % 2 === 0 ? id : undefined);
  });

  test('is compared on what both runs have', () => checkComparison([run, other], id));
});

test.each([
  '2b6e9f3/noisy-run.json',
  'stopped-run.json',
  'c5bc0e3/noisy-run.json',
  'd67f2aa/noisy-run.json',
  'd67f2aa/race.json',
])('the saved %s says no more than it has', (name) => checkViews(readRun(fixtureText(name))));

test.each(['link.txt', 'c5bc0e3/short-link.txt', 'd67f2aa/short-link.txt'])(
  'the link %s says no more than it has',
  async (name) => checkViews(await runFromLink(fixtureText(name).trim(), outlines)),
);
