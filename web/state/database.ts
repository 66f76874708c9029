// IndexedDB, since localStorage would fill after a dozen runs. One record a run, so no write can harm another.

import { openDB, type IDBPDatabase } from 'idb';

const RUNS = 'runs';

async function inDatabase<T>(act: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  let database: IDBPDatabase | undefined;
  try {
    database = await openDB('fieldcurve', 1, { upgrade: (fresh) => fresh.createObjectStore(RUNS, { keyPath: 'id' }) });
    return await act(database);
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    throw new Error(`This browser’s storage is ${isFull ? 'full' : 'blocked or damaged'}.`, { cause });
  } finally {
    database?.close();
  }
}

export const readRecords = (): Promise<unknown[]> => inDatabase((database) => database.getAll(RUNS));

export const deleteRecord = (id: string): Promise<void> => inDatabase((database) => database.delete(RUNS, id));

/**
 * Reads and writes in one transaction, so that no other tab can write in between. If `change` returns `undefined`,
 * nothing is written.
 */
export const changeRecord = <T>(id: string, change: (record: T | undefined) => T | undefined): Promise<void> =>
  inDatabase(async (database) => {
    const { store, done } = database.transaction(RUNS, 'readwrite');
    const changed = change((await store.get(id)) as T | undefined);
    // A full disk shows only when the transaction ends.
    await Promise.all([changed && store.put(changed), done]);
  });
