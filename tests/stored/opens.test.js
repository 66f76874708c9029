// What users kept with a release opens whole. A later format may add members, and changes none but `format`.
import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { claimBehind, racesOf, wasDisturbed } from '../../bench/results/earlier.js';
import { inWordsOf } from '../../bench/results/first-words.js';
import { sheetsOf } from '../../bench/results/layout.js';
import { readRun } from '../../bench/results/read.js';
import { toJson } from '../../bench/results/write.js';
import { leadersOf } from '../../bench/standings.js';
import { evidenceOf } from '../../bench/wording/claims.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { raceSummary } from '../../bench/wording/races.js';
import { linesOf } from '../../web/charts/of-tables.js';
import { runFromLink } from '../../web/link/link.js';
import { shortLink } from '../../web/link/short.js';
import { outlines } from '../web/recorded.js';
import { fixture, fixtureText } from './fixture.js';

const contentOf = ({ format, ...run }) => run;
const placeOf = ({ experiment, table, row, column }) => [experiment, table, row, column].join('|');

const openLink = (name) => runFromLink(fixtureText(name).trim(), outlines);

test.each(['run.json', 'stopped-run.json', 'run-without-races.json', 'c5bc0e3/run.json'])(
  'the saved %s opens, and is exported as it was',
  (name) => {
    const run = readRun(fixtureText(name));
    expect(run).toMatchObject(contentOf(fixture(name)));
    expect(JSON.parse(toJson(run))).toEqual(fixture(name));
  },
);

// Its words are dropped on opening, and written again from its data.
test('the saved d67f2aa/run.json opens, and is exported as it was', () => {
  expect(JSON.parse(toJson(readRun(fixtureText('d67f2aa/run.json'))))).toEqual(fixture('d67f2aa/run.json'));
});

describe('a run of the first release', () => {
  const [smart] = outlines;
  const run = readRun(fixtureText('run-without-races.json'));
  const leadersIn = (one) => leadersOf(racesOf(smart, one)[0].standings).map(({ name }) => name);

  /** With every protocol on our best kernels at one time for each field, known to 1%. */
  function withTimes(times) {
    const timed = ({ column }) => ({ value: times[column], low: 0.99 * times[column], high: 1.01 * times[column] });
    const results = run.results.map((result) =>
      result.table === 'best-protocols' ? { ...result, ...timed(result) } : result,
    );
    return { ...run, results };
  }

  test('is ranked from its results, however few its rounds', () => {
    const winners = racesOf(smart, { ...run, experiments: [{ id: 'smart', rounds: 4 }] }).map(({ winner }) => winner);
    expect(winners).toEqual(['OEF', 'OEF', 'P-192']);
  });

  test('keeps a winner that led by less than today’s margin, and a tie of its first two', () => {
    const narrow = withTimes({ OEF: 100, Solinas: 103, Montgomery: 200, Binary: 300 });
    expect([racesOf(smart, narrow)[0].winner, leadersIn(narrow)]).toEqual(['OEF', ['OEF']]);
    const level = withTimes({ OEF: 101, Solinas: 100, Montgomery: 101.5, Binary: 300 });
    expect([racesOf(smart, level)[0].winner, leadersIn(level)]).toEqual([undefined, ['Solinas', 'OEF']]);
  });

  test('keeps its races in a short link made today', async () => {
    const whole = readRun(fixtureText('run.json'));
    const back = await runFromLink(await shortLink(whole, outlines, ''), outlines);
    expect(back.results.length).toBeLessThan(whole.results.length);
    expect(racesOf(smart, back)).toEqual(racesOf(smart, whole));
    expect(back.claims.map(({ verdict }) => verdict)).toEqual(whole.claims.map(({ verdict }) => verdict));
    expect(claimBehind(smart.claims[0], back.claims[0]).says).toMatch(/at all four protocols/);
  });

  test('shows its verdict beside the claim as it then stood', () => {
    expect(claimBehind(smart.claims[0], run.claims[0]).says).toBe('The OEF is fastest at all four protocols');
  });
});

test('a run of an experiment’s first method keeps that method’s words, and its own fields’ sizes', () => {
  const run = readRun(fixtureText('d67f2aa/run.json'));
  const [sizes, oef] = ['sizes', 'oef'].map((id) => outlines.find((outline) => outline.id === id));
  const sheet = (outline, id, from = run) => sheetsOf(outline, from).find((one) => one.id === id);
  expect(sheet(sizes, 'product').note).toMatch(/^Each waits for the last/);
  expect(sheet(sizes, 'multiplication').note).toContain('GF((2³² − 387)⁶)');
  expect(sheet(oef, 'field-best').title).toMatch(/scalar kernels$/);
  expect(inWordsOf(run, sizes).lesson.since).toContain('primes get any newer kernel');
  const { series } = linesOf(sizes.lesson.pictures[0], sheetsOf(sizes, run));
  expect(series.at(-1).points.map(({ x }) => x)).toEqual([160, 192, 261, 390, 510]);

  const revised = { ...run, experiments: run.experiments.map((record) => ({ ...record, revision: 2 })) };
  expect(sheet(sizes, 'product', readRun(toJson(revised))).note).toMatch(/two chains/);
});

test('a link of the first format has the evidence that its release showed', async () => {
  expect((await openLink('link.txt')).claims).toEqual(fixture('link-claims.json'));
});

test('a whole link of the second format is its run', async () => {
  expect(await openLink('c5bc0e3/link.txt')).toEqual(fixture('c5bc0e3/run.json'));
});

test('a short link of the second format says what its release did', async () => {
  const run = await openLink('c5bc0e3/short-link.txt');
  const said = (outcome) => (outcome ? [outcome.verdict, evidenceOf(outcome)] : []);
  expect({
    claims: run.claims.map((claim) => [claim.id, ...said(claim), ...said(claim.retest)]),
    races: outlines.flatMap((outline) => racesOf(outline, run)).map((race) => raceSummary(race)),
    peers: peerConclusions(run),
    noisy: run.experiments.map(({ id }) => id).filter((id) => wasDisturbed(run, id)),
  }).toEqual(fixture('c5bc0e3/short-link-shown.json'));
});

test('a link of the first format has its run’s figures', async () => {
  const { results, claims, omitted, ...rest } = contentOf(fixture('run.json'));
  const opened = await openLink('link.txt');
  expect(opened).toMatchObject(rest);
  expect(opened.omitted.map(placeOf).sort()).toEqual(omitted.map(placeOf).sort());
  const verdictOf = ({ id, verdict, retest }) => [id, verdict, retest?.verdict];
  expect(opened.claims.map(verdictOf)).toEqual(claims.map(verdictOf));

  const found = new Map(opened.results.map((result) => [placeOf(result), result]));
  expect(found.size).toBe(results.length);
  // A link rounds a value by up to 0.2%, and then to four digits.
  const changed = results.filter((result) => {
    const { value, low, high, unit, remark } = found.get(placeOf(result));
    const slack = result.low === result.high ? 0 : 0.003;
    const near = Math.abs(value - result.value) <= slack * Math.abs(value);
    const covered = low <= result.low * (1 + slack) && high >= result.high * (1 - slack);
    return !near || !covered || unit !== result.unit || remark !== result.remark;
  });
  expect(changed).toEqual([]);
});

test("the browser's database", async () => {
  const { name, version, stores } = fixture('database.json');
  const opening = indexedDB.open(name, version);
  opening.onupgradeneeded = () => {
    for (const { name, keyPath, records } of stores) {
      const store = opening.result.createObjectStore(name, { keyPath });
      for (const record of records) store.put(record);
    }
  };
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();

  // The page reads its database as it loads.
  const { keep, kept } = await import('../../web/state/runs.js');
  await vi.waitUntil(() => kept.value, 60_000);
  const byId = (entries) => entries.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(byId(kept.value)).toMatchObject(
    byId(stores[0].records).map((entry) => ({ ...entry, run: contentOf(entry.run) })),
  );
  expect(kept.value.map(({ origin }) => origin).sort()).toEqual(['file', 'link', 'own']);

  const { run } = kept.value.find(({ origin }) => origin === 'link');
  const reworded = {
    ...run,
    claims: run.claims.map((claim) => ({ ...claim, evidence: 'In another release’s words.' })),
  };
  expect((await keep(reworded, 'link')).isNew).toBe(false);
});
