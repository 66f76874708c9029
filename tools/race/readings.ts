// A heat's ratios, set against the least that each should be.
import type { CellAddress } from '../../bench/experiment.js';
import type { Findings } from '../../bench/measure/findings.js';
import type { Place } from '../../bench/results/run.js';
import type { Estimate } from '../../bench/statistics.js';
import { formatRatio } from '../../bench/units.js';

const isAt =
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

export const formatReading = (reading: Estimate | string): string =>
  typeof reading === 'string' ? reading : formatRatio(reading);
