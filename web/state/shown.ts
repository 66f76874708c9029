// Which results the result pages show.

import outlines from 'virtual:outlines';
import type { Run } from '../../bench/results/run.js';
import { live, type Live } from './measuring.js';
import { kept, opened, type Entry } from './runs.js';
import { useStore } from './store.js';

export interface Shown {
  /** The run that names the device: the opened one, or this device's latest. */
  readonly latest?: Run;
  readonly opened?: Entry;
  readonly live?: Live;
  /** Whether the run in progress has yet to finish this experiment. */
  readonly awaits: (id: string) => boolean;
  /** Running one experiment again leaves the others' results on show, so each may come from a different run. */
  readonly runOf: (id: string) => Run | undefined;
}

export function includes(run: Run, id: string): boolean {
  const failed = run.experiments.some((record) => record.id === id && (record.error ?? !run.stopped));
  return failed || run.results.some(({ experiment }) => experiment === id);
}

export function useShown(): Shown {
  const [entries = [], entry, running] = [useStore(kept), useStore(opened), useStore(live)];
  if (entry)
    return {
      latest: entry.run,
      opened: entry,
      awaits: () => false,
      runOf: (id) => [entry.run].find((run) => includes(run, id)),
    };

  const own = entries.filter(({ origin }) => origin === 'own').map(({ run }) => run);
  const arriving = running?.run ? [running.run] : [];
  return {
    latest: [...arriving, ...own].at(0),
    live: running,
    awaits: (id) => running !== undefined && running.ids.includes(id) && !running.finished.includes(id),
    runOf: (id) => (running?.ids.includes(id) ? arriving : own).find((run) => includes(run, id)),
  };
}

export const outlineFor = (id: string) => outlines.find((outline) => outline.id === id);
