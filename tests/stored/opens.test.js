// What users kept with a release opens whole. A later format may add members, and changes none but `format`.
import 'fake-indexeddb/auto';
import { describe, expect, test, vi } from 'vitest';
import { isAbridged } from '../../bench/results/states.js';
import { readRun } from '../../bench/results/read.js';
import { toJson } from '../../bench/results/write.js';
import { leadersOf } from '../../bench/standings.js';
import { answersOf } from '../../bench/wording/conclusions.js';
import { evidenceOf } from '../../bench/wording/claims.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { raceSummary } from '../../bench/wording/races.js';
import { linesOf } from '../../web/charts/of-tables.js';
import { runFromLink } from '../../web/link/link.js';
import { shortLink } from '../../web/link/short.js';
import { covers } from '../../web/state/twins.js';
import { accountIn, everyOutline as outlines } from '../web/recorded.js';
import { fixture, fixtureText } from './fixture.js';

const contentOf = ({ format, ...run }) => run;
const placeOf = ({ experiment, table, row, column }) => [experiment, table, row, column].join('|');

const openLink = (name) => runFromLink(fixtureText(name).trim(), outlines);

const opened = (name) => readRun(fixtureText(name));

const FILES = [
  ...['run.json', 'stopped-run.json', 'run-without-races.json', '2b6e9f3/noisy-run.json'],
  ...['c5bc0e3/run.json', 'c5bc0e3/noisy-run.json'],
  ...['d67f2aa/run.json', 'd67f2aa/noisy-run.json', 'd67f2aa/race.json'],
];

const rulingsIn = (run) =>
  outlines.flatMap(({ id }) => accountIn(run, id).claims.map(({ claim, ruling }) => [claim.says, ruling]));
const summariesIn = (run) => run.races.map((race) => raceSummary(race));
const disturbedIn = (run) => run.experiments.filter(({ disturbed }) => disturbed).map(({ id }) => id);

describe.each(FILES)('the saved %s', (name) => {
  const run = opened(name);

  test('is exported with all that it had, and then reads the same', () => {
    expect(JSON.parse(toJson(run))).toMatchObject(fixture(name));
    expect(readRun(toJson(run))).toEqual(run);
  });

  test('keeps its verdicts and winners in a short link', async () => {
    const back = await runFromLink(await shortLink(run, outlines, ''), outlines);
    expect([rulingsIn(back), summariesIn(back), disturbedIn(back)]).toEqual([
      rulingsIn(run),
      summariesIn(run),
      disturbedIn(run),
    ]);
  });
});

describe('a run of the first release', () => {
  const saved = fixture('run-without-races.json');
  const leadersIn = (race) => leadersOf(race.standings).map(({ name }) => name);

  /** With every protocol on our best kernels at one time for each field, known to 1%. */
  function raceWith(times) {
    const timed = ({ column }) => ({ value: times[column], low: 0.99 * times[column], high: 1.01 * times[column] });
    const results = saved.results.map((result) =>
      result.table === 'best-protocols' ? { ...result, ...timed(result) } : result,
    );
    return readRun(JSON.stringify({ ...saved, results })).races[0];
  }

  test('is ranked from its results', () => {
    expect(opened('run-without-races.json').races.map(({ winner }) => winner)).toEqual(['OEF', 'OEF', 'P-192']);
  });

  test('keeps a winner that led by less than today’s margin, and a tie of its first two', () => {
    const narrow = raceWith({ OEF: 100, Solinas: 103, Montgomery: 200, Binary: 300 });
    expect([narrow.winner, leadersIn(narrow)]).toEqual(['OEF', ['OEF']]);
    const level = raceWith({ OEF: 101, Solinas: 100, Montgomery: 101.5, Binary: 300 });
    expect([level.winner, leadersIn(level)]).toEqual([undefined, ['Solinas', 'OEF']]);
  });

  test('keeps its ties, however noisy', () => {
    const { races } = accountIn(opened('2b6e9f3/noisy-run.json'), 'smart');
    const leaders = Object.fromEntries(races.map(({ id, leaders }) => [id, leaders.map(({ name }) => name)]));
    expect(leaders).toMatchObject(fixture('2b6e9f3/noisy-run-shown.json').leaders);
  });

  test('shows its verdict beside the claim as it then stood', () => {
    expect(rulingsIn(opened('run-without-races.json'))[0]).toEqual([
      'The OEF is fastest at all four protocols',
      'holds',
    ]);
  });

  test('marks the fragment that a stopped run ended on', () => {
    expect(opened('stopped-run.json').experiments.map(({ stopped }) => stopped)).toEqual([undefined, true]);
  });
});

/** How many comparisons were won, of how many. */
const scoreIn = (sentence) => /in (every|\d+ of \d+)/.exec(sentence)?.[1].replace(/^(\d+) of \1$/, 'every');

test.each(['c5bc0e3', 'd67f2aa'])('a noisy run of %s has the winners, ties and ranges that it showed', (release) => {
  const [run, shown] = [opened(`${release}/noisy-run.json`), fixture(`${release}/noisy-run-shown.json`)];
  const gist = ({ peer, range, sentence }) => [peer, range, scoreIn(sentence)];
  expect([summariesIn(run), disturbedIn(run)]).toEqual([shown.races, shown.noisy]);
  expect(peerConclusions(run).map(gist)).toEqual(shown.peers.map(gist));
});

test('a saved race knows its entrants, and says so if it has lost its ranking', async () => {
  const run = opened('d67f2aa/race.json');
  expect(await openLink('d67f2aa/race-link.txt')).toEqual(run);
  expect(run.experiments[0].definitions.map(({ name }) => name).sort()).toEqual(
    run.races[0].standings.map(({ name }) => name).sort(),
  );
  const unranked = readRun(JSON.stringify({ ...fixture('d67f2aa/race.json'), races: undefined }));
  expect(answersOf(accountIn(unranked, 'race'))).toEqual([expect.stringMatching(/no ranking/)]);
});

test('a run of an experiment’s first method keeps that method’s words, and its own fields’ sizes', () => {
  const run = opened('d67f2aa/run.json');
  const sheet = (experiment, id, from = run) => accountIn(from, experiment).sheets.find((one) => one.id === id);
  expect(sheet('sizes', 'product').note).toMatch(/^Each waits for the last/);
  expect(sheet('sizes', 'multiplication').note).toContain('GF((2³² − 387)⁶)');
  expect(sheet('oef', 'field-best').title).toMatch(/scalar kernels$/);
  const { outline, sheets } = accountIn(run, 'sizes');
  expect(outline.lesson.since).toContain('primes get any newer kernel');
  const { series } = linesOf(outline.lesson.pictures[0], sheets);
  expect(series.at(-1).points.map(({ x }) => x)).toEqual([160, 192, 261, 390, 510]);

  const revised = { ...run, experiments: run.experiments.map((record) => ({ ...record, revision: 2 })) };
  expect(sheet('sizes', 'product', readRun(toJson(revised))).note).toMatch(/two chains/);
});

test('a link of the first format has the evidence that its release showed', async () => {
  expect((await openLink('link.txt')).claims).toMatchObject(fixture('link-claims.json'));
});

test('a whole link of the second format is its run', async () => {
  expect(await openLink('c5bc0e3/link.txt')).toEqual(opened('c5bc0e3/run.json'));
});

test('a short link of the second release says what it did, and is known as short', async () => {
  const [run, shown] = [await openLink('c5bc0e3/short-link.txt'), fixture('c5bc0e3/short-link-shown.json')];
  const said = (outcome) => (outcome ? [outcome.verdict, evidenceOf(outcome)] : []);
  const gist = ({ peer, range, sentence }) => [peer, range, scoreIn(sentence)];
  expect({
    claims: run.claims.map((claim) => [claim.id, ...said(claim), ...said(claim.retest)]),
    races: summariesIn(run),
    peers: peerConclusions(run).map(gist),
    noisy: disturbedIn(run),
  }).toEqual({ ...shown, peers: shown.peers.map(gist) });
  expect(isAbridged(run)).toBe(true);
});

test('a short link of the third release is a part of its run, and draws no race that it cut', async () => {
  const [part, whole] = [await openLink('d67f2aa/short-link.txt'), opened('d67f2aa/run.json')];
  expect(covers({ run: whole, origin: 'file' }, { run: part, origin: 'link' })).toBe(true);
  expect([rulingsIn(part), summariesIn(part)]).toEqual([rulingsIn(whole), summariesIn(whole)]);
  const drawn = (run) => outlines.flatMap(({ id }) => accountIn(run, id).races.map(({ placings }) => placings.length));
  expect(drawn(part)).toContain(0);
  expect(drawn(part).map((count, place) => count || drawn(whole)[place])).toEqual(drawn(whole));
});

test('a link of the first format has its run’s figures', async () => {
  const { results, claims, omitted, ...rest } = contentOf(fixture('run.json'));
  const run = await openLink('link.txt');
  expect(run).toMatchObject(rest);
  expect(run.omitted.map(placeOf).sort()).toEqual(omitted.map(placeOf).sort());
  const verdictOf = ({ id, verdict, retest }) => [id, verdict, retest?.verdict];
  expect(run.claims.map(verdictOf)).toEqual(claims.map(verdictOf));

  const found = new Map(run.results.map((result) => [placeOf(result), result]));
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
