// The page's side of the worker.

import type { Explorers, FromWorker, ToWorker } from './messages.js';

export interface Connection {
  send(message: ToWorker): void;
  close(): void;
}

export function connect(receive: (message: FromWorker) => void): Connection {
  const worker = new Worker(new URL('./main.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('message', ({ data }: MessageEvent<FromWorker>) => receive(data));
  worker.addEventListener('error', (event) => {
    receive({
      type: 'error',
      message: event.message || 'The worker could not be loaded. Check the connection and reload.',
    });
  });
  return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
}

const waiting = new Map<number, { resolve(output: unknown): void; reject(error: Error): void }>();
let explorer: Connection | undefined;
let calls = 0;

function receiveAnswer(message: FromWorker): void {
  if (message.type !== 'answer' && message.type !== 'error') return;
  if (message.id === undefined) {
    // The worker itself failed, so the next call starts another.
    explorer?.close();
    explorer = undefined;
  }
  for (const id of message.id === undefined ? [...waiting.keys()] : [message.id]) {
    if (message.type === 'answer') waiting.get(id)?.resolve(message.output);
    else waiting.get(id)?.reject(new Error(message.message));
    waiting.delete(id);
  }
}

export type Input<Name extends keyof Explorers> = Parameters<Explorers[Name]>[0];
export type Output<Name extends keyof Explorers> = Awaited<ReturnType<Explorers[Name]>>;

/** Calls one of the explorers' functions in a worker that they share. */
export function call<Name extends keyof Explorers>(name: Name, input: Input<Name>): Promise<Output<Name>> {
  return new Promise((resolve, reject) => {
    explorer ??= connect(receiveAnswer);
    waiting.set(++calls, { resolve, reject });
    explorer.send({ type: 'call', id: calls, name, input });
  });
}
