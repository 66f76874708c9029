import { readFileSync } from 'node:fs';
import { experiments } from '../../bench/experiments/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { readRun } from '../../bench/results/read.js';

export const outlines = experiments.map(outlineOf);

export const ENGINES = ['chromium', 'firefox', 'webkit'];

export const recordedRun = (engine) =>
  readRun(readFileSync(new URL(`../../web/recorded/${engine}.json`, import.meta.url)));
