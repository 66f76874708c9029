// Decides whether two runs are the same. A link may hold only part of its run, or rounded figures, and either run may
// have been renamed.

import { placeKey } from '../../bench/cells.js';
import type { Run } from '../../bench/results/run.js';
import { isAbridged } from '../../bench/results/states.js';

export interface Arrival {
  readonly run: Run;
  readonly origin: string;
}

/** A link of the first format rounds a figure by up to this share. */
const ROUNDING = 0.003;

/** Whether `whole` has every figure and verdict of `part`. */
export function covers(whole: Arrival, part: Arrival): boolean {
  const [a, b] = [whole.run, part.run];
  const byLink = whole.origin === 'link' || part.origin === 'link';
  // The first release renamed a run by changing its `machine`, so a link made before that has the old value.
  const sameDevice = a.device.engine === b.device.engine && (byLink || a.device.machine === b.device.machine);
  if (a.date !== b.date || !sameDevice || (isAbridged(a) && !isAbridged(b))) return false;
  const figures = new Map(a.results.map((result) => [placeKey(result), result.value]));
  const slack = byLink ? ROUNDING : 0;
  return (
    b.results.every(
      (result) => Math.abs((figures.get(placeKey(result)) ?? NaN) - result.value) <= slack * Math.abs(result.value),
    ) && b.claims.every(({ id, verdict }) => a.claims.some((claim) => claim.id === id && claim.verdict === verdict))
  );
}

/** Whether `arrival` is a better copy of a run that came by a link: it has more results, or a file's exact figures. */
export function isOutdatedBy(kept: Arrival, arrival: Arrival): boolean {
  if (!(kept.origin === 'link' || isAbridged(kept.run)) || !covers(arrival, kept)) return false;
  const isRounded = JSON.stringify(kept.run.results) !== JSON.stringify(arrival.run.results);
  return !covers(kept, arrival) || (kept.origin === 'link' && arrival.origin === 'file' && isRounded);
}
