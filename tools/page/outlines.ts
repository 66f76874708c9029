import type { Plugin } from 'vite';
import { experiments } from '../../bench/experiments/index.js';
import { raceOf } from '../../bench/experiments/race/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { peers } from '../../web/worker/peers.js';
import { dataModule } from './data-module.js';

/** Gives the page every experiment's words and printed figures, so that only the worker loads kernels. */
export const outlines = (): Plugin =>
  dataModule('outlines', async () => [...experiments, await peers.load(), raceOf([])].map(outlineOf));
