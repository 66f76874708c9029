export const NOT_FETCHED = 'Part of this page could not be fetched. Check the connection, then reload.';

/** Seconds that a host gets to send the kernels, which are a few megabytes. */
export const PATIENCE = 60;

/** Wraps a dynamic import. It replaces the browser's error with a plain message, and fails if the host hangs. */
export const fetched = <T>(module: Promise<T>, message = NOT_FETCHED, seconds = PATIENCE): Promise<T> =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${message} Nothing came in ${seconds} seconds.`)), 1000 * seconds);
    void module
      .then(resolve, (cause: unknown) => reject(new Error(message, { cause })))
      .finally(() => clearTimeout(timer));
  });
