// The runs that ship with the page, fetched when a view first wants them.

import { useEffect } from 'preact/hooks';
import { readRun } from '../../bench/results/read.js';
import { fetched } from '../fetched.js';
import { reportProblem } from './notice.js';
import type { Entry } from './runs.js';
import { Store, useStore } from './store.js';

const FILES = import.meta.glob<string>('../recorded/*.json', { query: '?raw', import: 'default' });

const recorded = new Store<readonly Entry[] | undefined>(undefined);

async function load(): Promise<void> {
  const read = async ([path, text]: [string, () => Promise<string>]): Promise<Entry> => {
    const id = path.replace(/^.*\/|\.json$/g, '');
    return { id, origin: 'recorded', added: 0, run: readRun(await fetched(text())) };
  };
  try {
    recorded.set(await Promise.all(Object.entries(FILES).map(read)));
  } catch (error) {
    recorded.set([]);
    reportProblem('The recorded runs are missing.', error);
  }
}

/** Undefined while they load. */
export function useRecorded(): readonly Entry[] | undefined {
  useEffect(() => void (recorded.value?.length || load()), []);
  return useStore(recorded);
}
