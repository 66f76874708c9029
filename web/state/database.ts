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
  const opening = indexedDB.open('fieldcurve', 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(RUNS, { keyPath: 'id' });
  const database = await settled(opening);
  try {
    return await settled(act(database.transaction(RUNS, mode).objectStore(RUNS)));
  } finally {
    database.close();
  }
}

export const readRecords = (): Promise<unknown[]> => inStore('readonly', (store) => store.getAll());
export const writeRecord = (record: { id: string }): Promise<unknown> =>
  inStore('readwrite', (store) => store.put(record));
export const deleteRecord = (id: string): Promise<unknown> => inStore('readwrite', (store) => store.delete(id));
