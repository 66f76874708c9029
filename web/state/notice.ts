import { messageOf } from '../../bench/results/run.js';
import { Store } from './store.js';

/** What a screen reader is told. */
export const announcement = new Store('');

/** Something that went wrong outside any one view, shown until it is dismissed. */
export const problem = new Store<string | undefined>(undefined);

export function reportProblem(context: string, error: unknown): void {
  problem.set(`${context} ${messageOf(error)}`);
}
