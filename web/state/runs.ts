// The runs that this device holds: its own, imported ones and those that ship with the page.

import { checkRun, checkRunSize, readRun } from '../../bench/results/read.js';
import type { Run } from '../../bench/results/run.js';
import { plural } from '../../bench/units.js';
import { deleteRecord, readRecords, writeRecord } from './database.js';
import { problem, reportProblem } from './notice.js';
import { Store } from './store.js';

export interface Entry {
  readonly id: string;
  readonly origin: 'own' | 'file' | 'link' | 'recorded';
  /** Milliseconds since 1970. */
  readonly added: number;
  readonly run: Run;
}

/** Newest first. Undefined until storage has answered. */
export const kept = new Store<readonly Entry[] | undefined>(undefined);
export const recorded = new Store<readonly Entry[]>([]);

/** The run that the result pages show, when it is not this device's latest. */
export const opened = new Store<Entry | undefined>(undefined);

async function readKept(): Promise<void> {
  const records = (await readRecords().catch(() => [])) as Entry[];
  const entries = records.flatMap((record) => {
    try {
      return { ...record, run: checkRun(record.run) };
    } catch {
      return [];
    }
  });
  const unread = records.length - entries.length;
  if (unread > 0) problem.set(`${plural(unread, 'saved run')} cannot be read by this version. Nothing was deleted.`);
  kept.set(entries.sort((a, b) => b.added - a.added));
}

const ready = readKept();

const others = (id: string): Entry[] => (kept.value ?? []).filter((entry) => entry.id !== id);

async function store(entry: Entry): Promise<void> {
  kept.set([entry, ...others(entry.id)].sort((a, b) => b.added - a.added));
  await writeRecord(entry).catch((error: unknown) => {
    reportProblem('This browser would not save the run, so export it before you leave.', error);
  });
}

/** Adds a run, unless the very same one is already here. */
export async function keep(run: Run, origin: Entry['origin']): Promise<{ entry: Entry; isNew: boolean }> {
  await ready;
  const checked = checkRun(run);
  const text = JSON.stringify(checked);
  const same = kept.value?.find((entry) => entry.run.date === run.date && JSON.stringify(entry.run) === text);
  if (same) return { entry: same, isNew: false };
  // crypto.randomUUID needs a secure context.
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  const entry = { id, origin, added: Date.now(), run: checked };
  await store(entry);
  return { entry, isNew: true };
}

export async function importFile(file: File): Promise<{ entry: Entry; isNew: boolean }> {
  checkRunSize(file.size);
  return keep(readRun(new Uint8Array(await file.arrayBuffer())), 'file');
}

export async function rename(entry: Entry, machine: string): Promise<void> {
  const renamed = { ...entry, run: { ...entry.run, device: { ...entry.run.device, machine: machine || undefined } } };
  if (opened.value?.id === entry.id) opened.set(renamed);
  await store(renamed);
}

export async function remove({ id }: Entry): Promise<void> {
  kept.set(others(id));
  if (opened.value?.id === id) opened.set(undefined);
  await deleteRecord(id).catch((error: unknown) => reportProblem('The run could not be deleted.', error));
}

const RECORDED = import.meta.glob<string>('../recorded/*.json', { query: '?raw', import: 'default' });

export async function loadRecorded(): Promise<void> {
  if (recorded.value.length > 0) return;
  const load = async ([path, text]: [string, () => Promise<string>]): Promise<Entry> => {
    return { id: path.replace(/^.*\/|\.json$/g, ''), origin: 'recorded', added: 0, run: readRun(await text()) };
  };
  try {
    recorded.set(await Promise.all(Object.entries(RECORDED).map(load)));
  } catch (error) {
    reportProblem('The recorded runs could not be loaded.', error);
  }
}
