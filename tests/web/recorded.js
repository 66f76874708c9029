import { readFileSync } from 'node:fs';
import { readRun } from '../../bench/results/read.js';
import { accountOf } from '../../bench/wording/account.js';
import { pageOutlines } from '../../tools/page/outlines.js';

export const everyOutline = await pageOutlines();

/** Those that a run of everything has. */
export const outlines = everyOutline.filter(({ id }) => id !== 'race');

export const outlineOf = (name) => everyOutline.find(({ id }) => id === name);

export const accountIn = (run, id, isMeasuring) => accountOf(outlineOf(id), run, isMeasuring);

export const ENGINES = ['chromium', 'firefox', 'webkit'];

export const recordedText = (engine) =>
  readFileSync(new URL(`../../web/recorded/${engine}.json`, import.meta.url), 'utf8');

export const recordedRun = (engine) => readRun(recordedText(engine));

/** One experiment of the run recorded in Chromium. */
export function onlyOf(id) {
  const run = recordedRun('chromium');
  const [results, races] = [run.results, run.races].map((list) => list.filter(({ experiment }) => experiment === id));
  const claims = run.claims.filter((claim) => claim.id.startsWith(id));
  return {
    ...run,
    experiments: run.experiments.filter((record) => record.id === id),
    results,
    races,
    claims,
    growth: [],
    omitted: [],
  };
}
