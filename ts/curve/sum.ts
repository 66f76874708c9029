// Σ kᵢ·Pᵢ, a few terms to each call of the module. wasm/exports/terms.h says where they go.
import { From, SLOT_BYTES, TERMS } from '../runtime/binding.js';
import { FieldcurveError } from '../runtime/error.js';
import type { CurveInstance } from './bound-curve.js';
import type { Group } from './group.js';
import { PointState } from './point-state.js';
import { requireState } from './point.js';
import { requireMultiplier, scalarFrom, scalarOutOfRange } from './scalar.js';

const MAX_TERMS = 2 ** 20;

export interface Terms {
  readonly points: readonly PointState[];
  /** The scalars' bytes, one after another. */
  readonly scalars: Uint8Array;
}

/** Copies every term before any work starts, since a getter among them could call the library or reuse a buffer. */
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
    let point = requireState(group, givenPoints[i], `points[${i}]`);
    let scalar = requireMultiplier(group, givenScalars[i], `scalars[${i}]`);
    if (typeof scalar === 'bigint') {
      if (!point.allowsReducing(scalar)) [point, scalar] = [point.timesBigint(scalar, false), 1n];
      scalar = scalarFrom(group, scalar);
    }
    points.push(point);
    scalars.set(scalar, i * group.scalarBytes);
  }
  return { points, scalars };
}

const scalarAt = ({ scalarBytes }: Group, { scalars }: Terms, i: number): Uint8Array =>
  scalars.subarray(i * scalarBytes, (i + 1) * scalarBytes);

/**
 * Adds up the `chosen` terms, passing as many at a time as fit the slots, up to `most`. `work` receives `feed`, which
 * passes all the terms to a given export, and must leave the sum in the key slot.
 */
function sumInSlots(
  group: Group,
  terms: Terms,
  chosen: readonly number[],
  most: number,
  work: (instance: CurveInstance, feed: (add: (count: number) => number) => void) => void,
): PointState {
  const words = chosen.map((i) => terms.points[i].wordsOn(group));
  const isAnyOrder = chosen.some((i) => terms.points[i].isAnyOrder);
  return PointState.zeroOf(group).run((instance) => {
    const [{ scalarBytes }, pointBytes, message] = [group, instance.call.point_bytes(), instance.lendMessage()];
    const step = Math.floor(Math.min(most, TERMS.pointBytes / pointBytes, SLOT_BYTES.entropy / scalarBytes));
    work(instance, (add) => {
      for (let first = 0; first < chosen.length; first += step) {
        const count = Math.min(step, chosen.length - first);
        for (let i = 0; i < count; i++) {
          message.set(words[first + i], i * pointBytes);
          instance.slots.entropy.set(scalarAt(group, terms, chosen[first + i]), i * scalarBytes);
        }
        const good = add(count);
        if (good < count) throw scalarOutOfRange(group, `scalars[${chosen[first + good]}]`);
      }
    });
    return PointState.leftIn(group, instance, false, isAnyOrder);
  });
}

export const publicSum = (group: Group, terms: Terms): PointState =>
  sumInSlots(group, terms, [...terms.points.keys()], TERMS.most, (_, feed) => {
    const { call } = group.main.enterWithWorkspace();
    call.start_terms(terms.points.length);
    feed(call.add_terms_var);
    call.finish_terms_var();
  });

/**
 * A point that has a table is multiplied separately. The others share their doublings, on a curve where that is faster.
 */
export function secretSum(group: Group, terms: Terms): PointState {
  const most = group.main.enter().call.terms_at_once();
  const isAlone = (i: number): boolean => most === 0 || terms.points[i].base !== From.point;
  const all = [...terms.points.keys()];
  const sharing = all.filter((i) => !isAlone(i));
  try {
    return all.filter(isAlone).reduce(
      (sum, i) => sum.plus(terms.points[i].times(scalarAt(group, terms, i), false, `scalars[${i}]`)),
      sumInSlots(group, terms, sharing, most, ({ call }, feed) => feed(call.add_terms)),
    );
  } finally {
    terms.scalars.fill(0);
  }
}
