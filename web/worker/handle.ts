// What the worker does with each message.

import { totalBudget } from '../../bench/budget.js';
import type { Experiment, LazyExperiment } from '../../bench/experiment.js';
import { messageOf } from '../../bench/results/run.js';
import { fetched } from '../fetched.js';
import type { FromWorker, RunRequest, ToWorker } from './messages.js';

const post = (message: FromWorker): void => self.postMessage(message);

const tab = { hidden: false, wasHidden: false, wake: (): void => undefined };

/**
 * Waits while the tab is hidden, since browsers slow or freeze hidden tabs. Returns whether it has been hidden since
 * the last call.
 */
async function interrupted(): Promise<boolean> {
  while (tab.hidden) await new Promise<void>((resolve) => (tab.wake = resolve));
  const { wasHidden } = tab;
  tab.wasHidden = false;
  return wasHidden;
}

/** Seconds of loading that fit in a quick run's minute. Any more are taken from the time for measuring. */
const LOADING_ALLOWANCE = 2;

async function experimentsOf({ ids, entrants }: RunRequest): Promise<(Experiment | LazyExperiment)[]> {
  if (entrants) return [(await fetched(import('./race.js'))).raceOfTyped(entrants)];
  const [{ experiments }, { peers }] = await fetched(
    Promise.all([import('../../bench/experiments/index.js'), import('./peers.js')]),
  );
  return [...experiments, peers].filter(({ id }) => ids.includes(id));
}

async function run(request: RunRequest): Promise<void> {
  const { quick, device, askedAt } = request;
  const [{ runExperiments, sizeOf }, chosen] = await Promise.all([
    fetched(import('../../bench/runner.js')),
    experimentsOf(request),
  ]);
  const budget = totalBudget(chosen.map(sizeOf), true) / 1000;
  const late = Math.max(0, (Date.now() - askedAt) / 1000 - LOADING_ALLOWANCE);
  await runExperiments(chosen, {
    quick,
    seconds: quick && chosen.length > 1 ? Math.max(budget / 2, budget - late) : undefined,
    device,
    interrupted,
    onProgress: (progress) => post({ type: 'progress', progress }),
    onResults: (soFar, experiment) => post({ type: 'results', run: soFar, checked: experiment !== undefined }),
  });
  post({ type: 'done' });
}

async function handle(message: ToWorker): Promise<void> {
  if (message.type === 'run') return run(message);
  if (message.type === 'call') {
    const explorer = (await fetched(import('./explorers.js')))[message.name] as (input: unknown) => unknown;
    post({ type: 'answer', output: await explorer(message.input) });
    return;
  }
  Object.assign(tab, { hidden: message.hidden, wasHidden: tab.wasHidden || message.hidden });
  tab.wake();
}

export function receive(message: ToWorker): void {
  handle(message).catch((error: unknown) => post({ type: 'error', message: messageOf(error) }));
}
