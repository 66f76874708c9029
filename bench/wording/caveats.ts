// What went wrong in an experiment, or may have, as sentences.

import { known } from '../known.js';
import { LACKS } from '../lacks.js';
import type { Doubt, ExperimentRecord, Omission, Run } from '../results/run.js';
import { recordIn } from '../results/states.js';
import { MIN_SAMPLES } from '../statistics.js';

const percent = (share: number): string => `${Math.round(share * 100)}%`;

const DOUBTS: Readonly<Record<Doubt['kind'], (size: number) => string>> = {
  'few rounds': (rounds) => `Only ${rounds} of the ${MIN_SAMPLES} rounds needed for a 95% interval were measured.`,
  drift(factor) {
    const change = factor > 1 ? `slowed by ${percent(factor - 1)}` : `sped up by ${percent(1 / factor - 1)}`;
    return `The device ${change} while measuring. Comparisons stay fair, but the times are less certain.`;
  },
  noise(spread) {
    const within = spread < 0.995 ? `±${percent(spread)}` : `a factor of ${(1 + spread).toFixed(1)}`;
    return `The device was noisy: many times are known only to ${within}, though comparisons are closer. Close other programs.`;
  },
};

export const warningsOf = ({ doubts = [], warnings }: ExperimentRecord): readonly string[] =>
  warnings ?? doubts.map(({ kind, size }) => DOUBTS[kind](size));

/** What a reader should know before trusting one experiment's figures, a sentence each. */
export function caveatsOf(id: string, run: Run): string[] {
  const record = recordIn(run, id);
  const omitted = run.omitted.filter(({ experiment }) => experiment === id);
  const count = (cause: Omission['cause']): number => omitted.filter((omission) => omission.cause === cause).length;
  const leftOut = (cells: number, why: string): string[] =>
    cells === 0 ? [] : [`${cells} ${cells === 1 ? 'cell is' : 'cells are'} left out: ${why}`];
  return [
    ...(record ? warningsOf(record) : []),
    ...Object.values(LACKS).flatMap(({ cause, why }) => leftOut(count(cause), why)),
    ...leftOut(count('out of time'), 'the time budget ran out. A thorough run measures every cell.'),
    ...leftOut(count('stopped'), 'the run was stopped.'),
  ];
}

/** What threw in one experiment, each message once, with the first cell that gave it. */
export function errorsOf(id: string, run: Run): string[] {
  const cells = new Map<string, Omission[]>();
  for (const omission of run.omitted) {
    if (omission.experiment !== id || omission.cause !== 'failed') continue;
    const error = omission.error ?? 'No reason was saved.';
    if (!cells.has(error)) cells.set(error, []);
    known(cells.get(error)).push(omission);
  }
  const whole = recordIn(run, id)?.error;
  return [
    ...(whole ? [`This experiment could not run: ${whole}`] : []),
    ...[...cells].map(([error, [{ table, row, column }, ...others]]) => {
      return `${table}, ${row}, ${column}${others.length > 0 ? ` and ${others.length} more` : ''} failed: ${error}`;
    }),
  ];
}
