// The runs that this device holds. Storage is the source of truth: each change is written there, and then every tab
// reads it back.

import { signal } from '@preact/signals';
import { checkRun, checkRunSize, readRun } from '../../bench/results/read.js';
import { messageOf, type Run } from '../../bench/results/run.js';
import { isAbridged } from '../../bench/results/states.js';
import { plural } from '../../bench/units.js';
import { changeRecord, deleteRecord, readRecords } from './database.js';
import { noteDeletion } from './deleted.js';
import { announcement, reportProblem } from './notice.js';
import { covers, isOutdatedBy, type Arrival } from './twins.js';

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

/** Entries that could not be written to storage. They last as long as this tab. */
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

/** Writes the result of `change` to storage. If that fails, the entry is kept in `unsaved`. */
async function write(id: string, change: (before: Entry | undefined) => Entry | undefined): Promise<void> {
  try {
    await changeRecord<Entry>(id, (stored) => change(unsaved.get(id) ?? stored));
    unsaved.delete(id);
  } catch (error) {
    const entry = change(unsaved.get(id) ?? kept.value?.find((one) => one.id === id));
    if (entry) unsaved.set(id, entry);
    reportProblem('The run was not saved, so export it from Runs before you leave.', error);
  }
  await changed();
}

export const add = (entry: Entry): Promise<void> => write(entry.id, () => entry);

/**
 * Replaces an entry's run with a fuller one, and keeps its current name. Returns false if the entry has been deleted.
 */
export async function replaceRun(id: string, run: Run, origin?: Entry['origin']): Promise<boolean> {
  await write(
    id,
    (before) => before && named({ ...before, origin: origin ?? before.origin, run }, before.run.name ?? run.name),
  );
  return kept.value?.some((entry) => entry.id === id) === true;
}

/** The entry that already has all of a run's figures, whatever its name and whichever release saved it. */
export const holderOf = (arrival: Arrival): Entry | undefined => kept.value?.find((entry) => covers(entry, arrival));

/** Adds a run from a file or a link, unless it is already here. It replaces a partial copy that came from a link. */
export async function keep(run: Run, origin: Entry['origin']): Promise<{ isNew: boolean }> {
  await refresh();
  const arrival = { run, origin };
  const part = kept.value?.find((entry) => isOutdatedBy(entry, arrival));
  if (part) await replaceRun(part.id, run, origin);
  else if (holderOf(arrival)) return { isNew: false };
  else await add({ id: newId(), origin, added: Date.now(), run });
  return { isNew: true };
}

export async function importFile(file: File): Promise<{ run: Run; isNew: boolean }> {
  checkRunSize(file.size);
  const run = readRun(new Uint8Array(await file.arrayBuffer()));
  if (run.results.length === 0 && !isAbridged(run)) throw new Error('This run has no results.');
  return { run, ...(await keep(run, 'file')) };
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

export async function remove({ id, run }: Entry): Promise<void> {
  const wasUnsaved = unsaved.delete(id);
  kept.value = kept.value?.filter((entry) => entry.id !== id);
  try {
    await deleteRecord(id).catch((error: unknown) => {
      if (!wasUnsaved) throw error;
    });
    noteDeletion(run);
    announcement.value = 'Run deleted';
  } catch (error) {
    reportProblem('The run was not deleted.', error);
  }
  await changed();
}
