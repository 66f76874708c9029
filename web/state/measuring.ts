// The run in progress. Each experiment is saved as it finishes, and one that does not finish is never saved.

import { signal } from '@preact/signals';
import type { Device, Run } from '../../bench/results/run.js';
import { hasFigures } from '../../bench/results/states.js';
import type { Progress } from '../../bench/runner.js';
import { NOT_FETCHED, PATIENCE } from '../fetched.js';
import { connect, type Connection } from '../worker/connection.js';
import { announcement, problem } from './notice.js';
import { askToPersist } from './persistence.js';
import { add, newId, replaceRun } from './runs.js';

export interface Live {
  /** The entry that it is saved as. */
  readonly entry: string;
  readonly ids: readonly string[];
  readonly finished: readonly string[];
  readonly run?: Run;
}

/** Separate from `live`, because it changes often and must not redraw the charts. */
export const progress = signal<Progress>();
export const live = signal<Live>();

let stop: (() => void) | undefined;

export function stopRun(): void {
  stop?.();
}

/** Only Chromium on a phone tells its model. */
async function nameOfDevice(): Promise<Partial<Device>> {
  type Hints = { getHighEntropyValues(names: string[]): Promise<{ model?: string }> } | undefined;
  const hints = (navigator as { userAgentData?: Hints }).userAgentData;
  const machine = (await hints?.getHighEntropyValues(['model']).catch(() => undefined))?.model;
  return machine ? { machine } : {};
}

/**
 * Tells the worker when the tab is hidden, and keeps the screen on while the tab is visible. Returns a function that
 * stops both.
 */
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

/** `entrants` are for a race, as they were typed. */
export function startRun(ids: readonly string[], quick: boolean, entrants?: readonly string[]): void {
  if (live.value) return;
  const askedAt = Date.now();
  const entry = { id: newId(), origin: 'own', added: askedAt } as const;
  let finished: readonly string[] = [];
  let saving = Promise.resolve();
  let wasAdded = false;
  let isWhole = true;

  /** The run is marked as stopped until its last experiment is saved, since the tab may close at any time. */
  async function save(soFar: Run): Promise<void> {
    const run = soFar.experiments.length < ids.length ? { ...soFar, stopped: true } : soFar;
    if (!wasAdded) await add({ ...entry, run });
    else if (!(await replaceRun(entry.id, run))) stopRun();
    wasAdded = true;
  }

  function checkpoint(run: Run): void {
    finished = run.experiments.map(({ id }) => id);
    const last = run.experiments.at(-1);
    if (last && !hasFigures(run, last.id)) {
      isWhole = false;
      problem.value = `An experiment could not run. ${last.error ?? 'It ran out of time before it had measured anything.'}`;
    }
    if (run.results.length > 0) saving = saving.then(() => save(run));
  }

  function fail(message: string): void {
    problem.value = `The run failed. ${message}`;
    void finish('Run failed');
  }

  // A worker whose script never arrives raises no error, so a timer reports it.
  const watchdog = setTimeout(fail, 1000 * (PATIENCE + 5), NOT_FETCHED);

  // A new worker each time, so that every run starts from cold code and gives its memory back.
  const worker = connect((message) => {
    clearTimeout(watchdog);
    if (message.type === 'progress') progress.value = message.progress;
    else if (message.type === 'done') void finish(isWhole ? 'Run complete' : 'Run failed in part');
    else if (message.type === 'results') {
      if (message.checked) checkpoint(message.run);
      live.value = { entry: entry.id, ids, finished, run: message.run };
    } else if (message.type === 'error') fail(message.message);
  });
  const leave = attend(worker);

  async function finish(words: string): Promise<void> {
    stop = undefined;
    clearTimeout(watchdog);
    worker.close();
    leave();
    await saving;
    live.value = undefined;
    announcement.value = words;
    if (finished.length > 0) askToPersist();
  }

  stop = () => void finish('Run stopped');
  problem.value = undefined;
  progress.value = undefined;
  live.value = { entry: entry.id, ids, finished };
  announcement.value = 'Run started';
  void nameOfDevice().then((device) => worker.send({ type: 'run', ids, entrants, quick, device, askedAt }));
}
