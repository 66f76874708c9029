import type { Run } from '../../bench/results/run.js';
import { isUnsteady } from '../parts/words.js';

/** The runner warns of noise and drift in a typical time. A quarter of the times being unsteady is noise too. */
export function wasNoisy(run: Run | undefined, id: string): boolean {
  const warnings = run?.experiments.find((record) => record.id === id)?.warnings ?? [];
  const times = run?.results.filter(({ experiment, unit }) => experiment === id && unit === 'ns') ?? [];
  return warnings.some((text) => text.startsWith('The device')) || times.filter(isUnsteady).length > times.length / 4;
}
