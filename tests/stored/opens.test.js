// What users kept with a release opens whole. A later format may add members, and changes none but `format`.
import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { readRun } from '../../bench/results/read.js';
import { runFromLink } from '../../web/link/link.js';
import { outlines } from '../web/recorded.js';
import { fixture, fixtureText } from './fixture.js';

const contentOf = ({ format, ...run }) => run;
const placeOf = ({ experiment, table, row, column }) => [experiment, table, row, column].join('|');

test.each(['run.json', 'stopped-run.json'])('the saved %s', (name) => {
  expect(readRun(fixtureText(name))).toMatchObject(contentOf(fixture(name)));
});

test('the share link', async () => {
  const { results, claims, omitted, ...rest } = contentOf(fixture('run.json'));
  const opened = await runFromLink(fixtureText('link.txt').trim(), outlines);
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
  const { kept } = await import('../../web/state/runs.js');
  await vi.waitUntil(() => kept.value, 60_000);
  const byId = (entries) => entries.toSorted((a, b) => a.id.localeCompare(b.id));
  expect(byId(kept.value)).toMatchObject(
    byId(stores[0].records).map((entry) => ({ ...entry, run: contentOf(entry.run) })),
  );
  expect(kept.value.map(({ origin }) => origin).sort()).toEqual(['file', 'link', 'own']);
});
