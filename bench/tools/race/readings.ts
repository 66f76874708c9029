// A heat's ratios, set against the least that each should be.
import type { CellAddress } from '../../experiment.js';
import type { Findings } from '../../measure/findings.js';
import type { Place } from '../../results/run.js';
import type { Estimate } from '../../statistics.js';
import { formatRatio } from '../../units.js';
import type { Heat } from './heat.js';

/** "No slower" is this ratio. Two copies of the same code differ by about as much, by where they lie in memory. */
export const LEVEL = 0.95;

export const isAt =
  ([table, row, column]: CellAddress) =>
  (place: Place): boolean =>
    place.table === table && place.row === row && place.column === column;

/** The ratio, or why there is none. */
export function readingAt({ results, omitted }: Findings, address: CellAddress): Estimate | string {
  const gap = omitted.find(isAt(address));
  return results.find(isAt(address)) ?? gap?.error ?? gap?.cause ?? 'no such cell';
}

export type Outcome = 'met' | 'too close' | 'MISSED' | 'NOT MEASURED';

export function outcomeOf(reading: Estimate | string, least: number): Outcome {
  if (typeof reading === 'string') return 'NOT MEASURED';
  return reading.low >= least ? 'met' : reading.high < least ? 'MISSED' : 'too close';
}

export const isBad = (outcome: Outcome): boolean => outcome === 'MISSED' || outcome === 'NOT MEASURED';

/** A call that looks slower than in the released commit is measured again in new machine code, and that figure stands. */
export async function withRetrial(run: (heat: Heat) => Promise<Findings>, heat: Heat): Promise<Findings> {
  const first = await run(heat);
  const ratios = heat.ratios.filter((address) => outcomeOf(readingAt(first, address), LEVEL) === 'MISSED');
  if (heat.experiment !== 'released' || ratios.length === 0) return first;
  const second = await run({
    ...heat,
    ratios,
    seconds: Math.max(1, (heat.seconds * ratios.length) / heat.ratios.length),
  });
  return { ...first, results: [...second.results, ...first.results] };
}

export const formatReading = (reading: Estimate | string): string =>
  typeof reading === 'string' ? reading : formatRatio(reading);
