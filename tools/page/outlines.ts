import type { Plugin } from 'vite';
import { experiments } from '../../bench/experiments/index.js';
import { raceOf } from '../../bench/experiments/race/index.js';
import { loadBrowserPeers } from '../../bench/peers/browser.js';
import { peersExperiment } from '../../bench/peers/experiment.js';
import { outlineOf, type Outline } from '../../bench/results/layout.js';
import { peers } from '../../web/worker/peers.js';
import { dataModule } from './data-module.js';

/** With the titles of the tables that only the command measures, since the page opens its runs too. */
async function peersOutline(): Promise<Outline> {
  const outline = outlineOf(await peers.load());
  const others = peersExperiment(await loadBrowserPeers())
    .tables.filter((table) => !outline.tables.some(({ id }) => id === table.id))
    .map(({ id, title, note, compare }) => ({ id, title, note, compare, rows: [], columns: [], units: [] }));
  return { ...outline, tables: [...outline.tables, ...others] };
}

export const pageOutlines = async (): Promise<Outline[]> => [
  ...experiments.map(outlineOf),
  await peersOutline(),
  outlineOf(raceOf([])),
];

/** Gives the page every experiment's words and printed figures, so that only the worker loads kernels. */
export const outlines = (): Plugin => dataModule('outlines', pageOutlines);
