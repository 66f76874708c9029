// IndexedDB, since localStorage would fill after a dozen runs. One record a run, so no write can harm another.

const RUNS = 'runs';

function settled<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(request.transaction?.error ?? request.error ?? new Error('Storage failed.'));
    request.onerror = fail;
    if (!request.transaction) request.onsuccess = () => resolve(request.result);
    // A full disk shows only when the transaction ends.
    else Object.assign(request.transaction, { oncomplete: () => resolve(request.result), onabort: fail });
  });
}

async function inStore<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  let database: IDBDatabase | undefined;
  try {
    const opening = indexedDB.open('fieldcurve', 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(RUNS, { keyPath: 'id' });
    database = await settled(opening);
    return await settled(act(database.transaction(RUNS, mode).objectStore(RUNS)));
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === 'QuotaExceededError';
    throw new Error(`This browser’s storage is ${isFull ? 'full' : 'blocked or damaged'}.`, { cause });
  } finally {
    database?.close();
  }
}

export const readRecords = (): Promise<unknown[]> => inStore('readonly', (store) => store.getAll());

export const deleteRecord = (id: string): Promise<unknown> => inStore('readwrite', (store) => store.delete(id));

/** Reads and writes in one transaction, so that no other tab comes between. `change` gives nothing to write nothing. */
export const changeRecord = <T>(id: string, change: (record: T | undefined) => T | undefined): Promise<unknown> =>
  inStore('readwrite', (store) => {
    const reading = store.get(id);
    reading.onsuccess = () => {
      const changed = change(reading.result as T | undefined);
      if (changed) store.put(changed);
    };
    return reading;
  });
