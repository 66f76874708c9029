// The runs that this device holds. Storage is the truth: every change is written, then read back by every tab.

import { signal } from '@preact/signals';
import { checkRun, checkRunSize, readRun } from '../../bench/results/read.js';
import { messageOf, type Run } from '../../bench/results/run.js';
import { plural } from '../../bench/units.js';
import { changeRecord, deleteRecord, readRecords } from './database.js';
import { reportProblem } from './notice.js';

export interface Entry {
  readonly id: string;
  readonly origin: 'own' | 'file' | 'link' | 'recorded';
  /** Milliseconds since 1970. */
  readonly added: number;
  readonly run: Run;
}

/** Newest first. Undefined until storage has answered. */
export const kept = signal<readonly Entry[]>();

/** Why `kept` may lack some runs. */
export const storageFault = signal<string>();

/** What storage refused. It lasts as long as this tab. */
const unsaved = new Map<string, Entry>();
export const isUnsaved = ({ id }: Entry): boolean => unsaved.has(id);

async function readStored(): Promise<Entry[]> {
  const records = (await readRecords()) as Entry[];
  const entries = records.flatMap((record) => {
    try {
      return { ...record, run: checkRun(record.run) };
    } catch {
      return [];
    }
  });
  const unread = records.length - entries.length;
  storageFault.value =
    unread > 0 ? `${plural(unread, 'saved run')} cannot be read by this version. Nothing was deleted.` : undefined;
  return entries;
}

export async function refresh(): Promise<void> {
  const stored = await readStored().catch((error: unknown) => {
    storageFault.value = `Your saved runs cannot be read. ${messageOf(error)}`;
    return kept.value ?? [];
  });
  kept.value = [...stored.filter((entry) => !isUnsaved(entry)), ...unsaved.values()].sort((a, b) => b.added - a.added);
}

const tabs = new BroadcastChannel('fieldcurve runs');
tabs.onmessage = () => void refresh();
void refresh();

async function changed(): Promise<void> {
  tabs.postMessage('changed');
  await refresh();
}

/** crypto.randomUUID needs a secure context. */
export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

const named = (entry: Entry, name: string | undefined): Entry => ({ ...entry, run: { ...entry.run, name } });

/** Adds a run, or puts a longer one in its place under the name that it has by now. */
export async function save(entry: Entry): Promise<void> {
  const keepingName = (before: Entry | undefined): Entry => (before ? named(entry, before.run.name) : entry);
  try {
    await changeRecord(entry.id, keepingName);
    unsaved.delete(entry.id);
  } catch (error) {
    unsaved.set(entry.id, keepingName(unsaved.get(entry.id)));
    reportProblem('The run was not saved, so export it from Runs before you leave.', error);
  }
  await changed();
}

/** Adds a run from elsewhere, unless its figures are already here, under any name and in any release's words. */
export async function keep(run: Run, origin: Entry['origin']): Promise<{ entry: Entry; isNew: boolean }> {
  await refresh();
  const measured = ({ device, results }: Run): string => JSON.stringify([device, results]);
  const same = kept.value?.find((entry) => entry.run.date === run.date && measured(entry.run) === measured(run));
  if (same) return { entry: same, isNew: false };
  const entry = { id: newId(), origin, added: Date.now(), run };
  await save(entry);
  return { entry, isNew: true };
}

export async function importFile(file: File): Promise<{ entry: Entry; isNew: boolean }> {
  checkRunSize(file.size);
  return keep(readRun(new Uint8Array(await file.arrayBuffer())), 'file');
}

export async function rename(entry: Entry, text: string): Promise<void> {
  const name = text || undefined;
  if (isUnsaved(entry)) unsaved.set(entry.id, named(entry, name));
  else {
    await changeRecord<Entry>(entry.id, (record) => record && named(record, name)).catch((error: unknown) =>
      reportProblem('The name was not saved.', error),
    );
  }
  await changed();
}

export async function remove({ id }: Entry): Promise<void> {
  const wasUnsaved = unsaved.delete(id);
  kept.value = kept.value?.filter((entry) => entry.id !== id);
  await deleteRecord(id).catch((error: unknown) => wasUnsaved || reportProblem('The run was not deleted.', error));
  await changed();
}
