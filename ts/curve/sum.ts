// Σ kᵢ·Pᵢ, a few terms to each call of wasm/exports/sums.c.
import { SLOT_BYTES, TERMS } from '../runtime/binding.js';
import { FieldcurveError } from '../runtime/error.js';
import type { CurveInstance } from './bound-curve.js';
import type { Group } from './group.js';
import { PointState } from './point-state.js';
import { requireState } from './point.js';
import { requireMultiplier, scalarFrom, scalarOutOfRange } from './scalar.js';

const MAX_TERMS = 2 ** 20;

export interface Terms {
  readonly points: readonly PointState[];
  /** Side by side. */
  readonly scalars: Uint8Array;
}

/** All are copied before any work starts, since a getter among them could call the library, or reuse a buffer. */
export function readTerms(group: Group, givenPoints: readonly unknown[], givenScalars: readonly unknown[]): Terms {
  const [count, scalarCount] = [givenPoints.length, givenScalars.length];
  if (count > MAX_TERMS) {
    throw new FieldcurveError('LIMIT_EXCEEDED', `points has ${count} items, and a sum takes at most 2^20. Split it.`);
  }
  if (count !== scalarCount) {
    throw new FieldcurveError('INVALID_ARGUMENT', `points has ${count} items, but scalars has ${scalarCount}.`);
  }
  const points: PointState[] = [];
  const scalars = new Uint8Array(count * group.scalarBytes);
  for (let i = 0; i < count; i++) {
    points.push(requireState(group, givenPoints[i], `points[${i}]`));
    const scalar = requireMultiplier(group, givenScalars[i], `scalars[${i}]`);
    scalars.set(typeof scalar === 'bigint' ? scalarFrom(group, scalar) : scalar, i * group.scalarBytes);
  }
  return { points, scalars };
}

/** Puts the terms in the slots, as many at a time as fit, for `add`. That says how many of their scalars were good. */
function feedTerms(
  group: Group,
  instance: CurveInstance,
  words: readonly Uint8Array[],
  scalars: Uint8Array,
  add: (count: number) => number,
): void {
  const [{ scalarBytes }, pointBytes, message] = [group, instance.call.point_bytes(), instance.lendMessage()];
  const most = Math.floor(Math.min(TERMS.most, TERMS.pointBytes / pointBytes, SLOT_BYTES.entropy / scalarBytes));
  for (let first = 0; first < words.length; first += most) {
    const count = Math.min(most, words.length - first);
    for (let i = 0; i < count; i++) message.set(words[first + i], i * pointBytes);
    instance.slots.entropy.set(scalars.subarray(first * scalarBytes, (first + count) * scalarBytes));
    const good = add(count);
    if (good < count) throw scalarOutOfRange(group, `scalars[${first + good}]`);
  }
}

export function sumOf(group: Group, { points, scalars }: Terms): PointState {
  const words = points.map((point) => point.wordsOn(group));
  const instance = group.main.enterWithWorkspace();
  instance.call.start_terms(words.length);
  feedTerms(group, instance, words, scalars, instance.call.add_terms_var);
  instance.call.finish_terms_var();
  return PointState.leftIn(group, instance);
}
