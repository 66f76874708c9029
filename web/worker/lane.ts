import { NOT_FETCHED } from '../fetched.js';
import { connect, type Connection } from './connection.js';
import type { Call, FromWorker } from './messages.js';

/**
 * A worker that takes calls one at a time. An aborted call is skipped if it is still waiting, and otherwise is ended by
 * terminating the worker.
 */
export class Lane {
  private worker?: Connection;
  private receive?: (message: FromWorker) => void;
  private queue: Promise<unknown> = Promise.resolve();

  call(call: Call, signal: AbortSignal): Promise<unknown> {
    const turn = this.queue.then(() => this.send(call, signal));
    this.queue = turn.catch(() => undefined);
    return turn;
  }

  private async send(call: Call, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    const reply = await new Promise<FromWorker | undefined>((resolve) => {
      this.receive = resolve;
      signal.addEventListener('abort', () => resolve(undefined));
      this.worker ??= connect((message) => this.receive?.(message));
      this.worker.send(call);
    });
    if (reply?.type === 'answer') return reply.output;
    const message = reply?.type === 'error' ? reply.message : undefined;
    // Replace the worker after an abort, or after a failed fetch, since a worker never retries a module that failed to
    // load.
    if (message === undefined || message.startsWith(NOT_FETCHED)) {
      this.worker?.close();
      this.worker = undefined;
    }
    throw new Error(message);
  }
}
