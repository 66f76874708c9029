export const NOT_FETCHED = 'Part of this page could not be fetched. Check the connection, then reload.';

/** A dynamic import, with the browser's own message put into plain words. */
export const fetched = <T>(module: Promise<T>): Promise<T> =>
  module.catch((cause: unknown) => {
    throw new Error(NOT_FETCHED, { cause });
  });
