import type { Device, Run } from '../../bench/results/run.js';
import type { Progress } from '../../bench/runner.js';
import type * as explorers from './explorers.js';

export type Explorers = typeof explorers;

export interface RunRequest {
  readonly type: 'run';
  readonly ids: readonly string[];
  /** Of a race, as they were typed. */
  readonly entrants?: readonly string[];
  readonly quick: boolean;
  readonly device: Partial<Device>;
  /** `Date.now()` when the user started the run, since loading the kernels counts against a quick run's minute. */
  readonly askedAt: number;
}

export interface Call {
  readonly type: 'call';
  readonly name: keyof Explorers;
  readonly input: unknown;
}

export type ToWorker = RunRequest | Call | { readonly type: 'visibility'; readonly hidden: boolean };

export type FromWorker =
  | { readonly type: 'progress'; readonly progress: Progress }
  | { readonly type: 'results'; readonly run: Run; readonly checked: boolean }
  | { readonly type: 'done' }
  | { readonly type: 'answer'; readonly output: unknown }
  | { readonly type: 'error'; readonly message: string };
