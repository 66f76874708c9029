// Which results the result pages show: this device's latest, or those of one opened run.

import outlines from 'virtual:outlines';
import type { Outline } from '../../bench/results/layout.js';
import type { Run } from '../../bench/results/run.js';
import { hasFigures, includes, recordIn } from '../../bench/results/states.js';
import { accountOf, type Account } from '../../bench/wording/account.js';
import { live } from './measuring.js';
import { kept, type Entry } from './runs.js';

export interface Shown {
  /** What the path of each of its pages starts with. */
  readonly base: string;
  readonly opened?: Pick<Entry, 'origin' | 'run'>;
  /** The experiments to offer. */
  readonly outlines: readonly Outline[];
  /** Whether the run in progress has yet to finish this experiment. Its last finished results stay on show. */
  readonly isMeasuring: (id: string) => boolean;
  /** Whether the experiment is being measured and has no earlier results to show. */
  readonly awaits: (id: string) => boolean;
  /** Running one experiment again leaves the others' results on show, so each may come from a different run. */
  readonly runOf: (id: string) => Run | undefined;
  readonly accountOf: (outline: Outline) => Account;
}

/** What "Run" measures. A race needs its entrants, which Explore gives it. */
export const runnable = outlines.filter(({ id }) => id !== 'race');

export const outlineFor = (id: string | undefined): Outline | undefined => outlines.find((one) => one.id === id);

export const titleOf = (id: string): string => outlineFor(id)?.title ?? id;

const hasFinished = (run: Run, id: string): boolean => hasFigures(run, id) && !recordIn(run, id)?.stopped;

/** Several parts of a view ask for the same account, so each is worked out once. */
export function showing(shown: Omit<Shown, 'accountOf'>): Shown {
  const accounts = new Map<string, Account>();
  const accountOnce = (outline: Outline): Account => {
    const { id } = outline;
    const account = accounts.get(id) ?? accountOf(outline, shown.runOf(id), shown.awaits(id));
    accounts.set(id, account);
    return account;
  };
  return { ...shown, accountOf: accountOnce };
}

export function shownOf(opened: NonNullable<Shown['opened']>, base: string): Shown {
  const runOf = (id: string): Run | undefined => (includes(opened.run, id) ? opened.run : undefined);
  const never = (): boolean => false;
  const held = outlines.filter(({ id }) => runOf(id));
  return showing({ base, opened, outlines: held, isMeasuring: never, awaits: never, runOf });
}

/** Undefined until storage has answered. */
export function useOwnResults(): Shown | undefined {
  const [entries, running] = [kept.value, live.value];
  if (!entries) return undefined;
  const own = entries.filter(({ origin }) => origin === 'own').map(({ run }) => run);
  const arriving = running?.run ? [running.run] : [];
  const isMeasuring = (id: string): boolean => running?.ids.includes(id) === true && !running.finished.includes(id);
  const finishedRun = (id: string): Run | undefined =>
    (isMeasuring(id) ? own : [...arriving, ...own]).find((run) => hasFinished(run, id));
  const runOf = (id: string): Run | undefined =>
    finishedRun(id) ?? (isMeasuring(id) ? arriving : [...arriving, ...own]).find((run) => includes(run, id));
  const awaits = (id: string): boolean => isMeasuring(id) && !finishedRun(id);
  return showing({ base: '', outlines: runnable, isMeasuring, awaits, runOf });
}
