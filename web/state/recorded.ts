// The runs that ship with the page, fetched when a view first wants them.

import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { readRun } from '../../bench/results/read.js';
import { fetched } from '../fetched.js';
import { reportProblem } from './notice.js';
import type { Entry } from './runs.js';

const FILES = import.meta.glob<string>('../recorded/*.json', { query: '?raw', import: 'default' });

const recorded = signal<readonly Entry[]>();

async function load(): Promise<void> {
  const read = async ([path, text]: [string, () => Promise<string>]): Promise<Entry> => {
    const id = path.replace(/^.*\/|\.json$/g, '');
    return { id, origin: 'recorded', added: 0, run: readRun(await fetched(text())) };
  };
  try {
    recorded.value = await Promise.all(Object.entries(FILES).map(read));
  } catch (error) {
    recorded.value = [];
    reportProblem('The recorded runs are missing.', error);
  }
}

/** Undefined while they load. */
export function useRecorded(): readonly Entry[] | undefined {
  useEffect(() => void (recorded.value?.length || load()), []);
  return recorded.value;
}
