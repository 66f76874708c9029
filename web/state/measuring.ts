// The run in progress.

import type { Device, Run } from '../../bench/results/run.js';
import type { Progress } from '../../bench/runner.js';
import { connect, type Connection } from '../worker/client.js';
import { announcement, problem, reportProblem } from './notice.js';
import { keep, kept, opened } from './runs.js';
import { Store } from './store.js';

export interface Live {
  readonly ids: readonly string[];
  readonly finished: readonly string[];
  readonly run?: Run;
}

/** Apart from `live`, because it changes often and must not redraw the charts. */
export const progress = new Store<Progress | undefined>(undefined);
export const live = new Store<Live | undefined>(undefined);

/** Milliseconds that a stopped worker gets for its last checks. */
const STOP_GRACE = 4000;

let askToStop: (() => void) | undefined;

export function stopRun(): void {
  askToStop?.();
}

/** The name that the user last gave this device, or else the model, which only Chromium on a phone tells. */
async function nameOfDevice(): Promise<Partial<Device>> {
  type Hints = { getHighEntropyValues(names: string[]): Promise<{ model?: string }> } | undefined;
  const hints = (navigator as { userAgentData?: Hints }).userAgentData;
  const machine =
    kept.value?.find(({ origin }) => origin === 'own')?.run.device.machine ??
    (await hints?.getHighEntropyValues(['model']).catch(() => undefined))?.model;
  return machine ? { machine } : {};
}

/** Tells the worker when the tab is hidden, and keeps the screen on while it is not. Returns the way to end both. */
function attend(worker: Connection): () => void {
  const locks: Promise<WakeLockSentinel | undefined>[] = [];
  const onChange = (): void => {
    worker.send({ type: 'visibility', hidden: document.hidden });
    // The browser drops the lock whenever the tab is hidden, and may refuse it on a low battery.
    if (!document.hidden && 'wakeLock' in navigator) locks.push(navigator.wakeLock.request().catch(() => undefined));
  };
  onChange();
  document.addEventListener('visibilitychange', onChange);
  return () => {
    document.removeEventListener('visibilitychange', onChange);
    for (const lock of locks) void lock.then((held) => held?.release());
  };
}

export function startRun(ids: readonly string[], quick: boolean): void {
  if (live.value) return;
  const askedAt = Date.now();
  let checked: Run | undefined;
  let grace: ReturnType<typeof setTimeout> | undefined;

  // A new worker each time, so that every run starts from cold code and gives its memory back.
  const worker = connect((message) => {
    if (message.type === 'progress') progress.set(message.progress);
    else if (message.type === 'done') void finish(message.run, message.run.stopped ? 'Run stopped' : 'Run complete');
    else if (message.type === 'results') {
      if (message.checked) checked = message.run;
      live.set({ ids, finished: checked?.experiments.map(({ id }) => id) ?? [], run: message.run });
    } else if (message.type === 'error') {
      problem.set(`The run failed. ${message.message}`);
      void cutShort('Run failed');
    }
  });
  const leave = attend(worker);

  async function finish(run: Run | undefined, words: string): Promise<void> {
    askToStop = undefined;
    clearTimeout(grace);
    worker.close();
    leave();
    if (run && (run.results.length > 0 || !run.stopped)) {
      await keep(run, 'own').catch((error: unknown) => reportProblem('The run could not be kept.', error));
    }
    live.set(undefined);
    announcement.set(words);
  }
  const cutShort = (words: string): Promise<void> => finish(checked && { ...checked, stopped: true }, words);

  askToStop = () => {
    worker.send({ type: 'stop' });
    grace ??= setTimeout(() => void cutShort('Run stopped'), STOP_GRACE);
  };
  for (const store of [problem, opened, progress]) store.set(undefined);
  live.set({ ids, finished: [] });
  announcement.set('Run started');
  void nameOfDevice().then((device) => worker.send({ type: 'run', ids, quick, device, askedAt }));
}
