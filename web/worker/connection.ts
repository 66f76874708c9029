// The page's side of a worker.

import { NOT_FETCHED } from '../fetched.js';
import type { FromWorker, ToWorker } from './messages.js';

export interface Connection {
  send(message: ToWorker): void;
  /** Ends the worker at once, whatever it is doing. */
  close(): void;
}

export function connect(receive: (message: FromWorker) => void): Connection {
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => receive(data);
  worker.onerror = () => receive({ type: 'error', message: NOT_FETCHED });
  return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
}
