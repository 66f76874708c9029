import { readFileSync } from 'node:fs';
import { experiments } from '../../bench/experiments/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { readRun } from '../../bench/results/read.js';
import { peers } from '../../web/worker/peers.js';

export const outlines = [...experiments, await peers.load()].map(outlineOf);

export const ENGINES = ['chromium', 'firefox', 'webkit'];

export const recordedText = (engine) =>
  readFileSync(new URL(`../../web/recorded/${engine}.json`, import.meta.url), 'utf8');

export const recordedRun = (engine) => readRun(recordedText(engine));

/** One experiment of the run recorded in Chromium. */
export function onlyOf(id) {
  const run = recordedRun('chromium');
  const [results, races] = [run.results, run.races].map((list) => list?.filter(({ experiment }) => experiment === id));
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
