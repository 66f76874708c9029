import { signal } from '@preact/signals';
import { messageOf } from '../../bench/results/run.js';

/** What a screen reader is told. */
export const announcement = signal('');

/** Something that went wrong outside any one view, shown until it is dismissed. */
export const problem = signal<string>();

export function reportProblem(context: string, error: unknown): void {
  problem.value = `${context} ${messageOf(error)}`;
}
