import { readFileSync } from 'node:fs';
import { experiments } from '../../bench/experiments/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { readRun } from '../../bench/results/read.js';

export const outlines = experiments.map(outlineOf);

export const ENGINES = ['chromium', 'firefox', 'webkit'];

export const recordedText = (engine) =>
  readFileSync(new URL(`../../web/recorded/${engine}.json`, import.meta.url), 'utf8');

export const recordedRun = (engine) => readRun(recordedText(engine));
