// Operation counts of the methods of fieldcurve/lab, averaged over an experiment's scalars.
import type { OperationCounts } from '../../../ts/lab/counted.js';
import type { MethodName } from '../../../ts/lab/methods.js';
import { loadMethod } from '../../../ts/lab/multiply.js';
import type { Instance } from '../../../ts/runtime/instance.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import { requireAnswer } from './checked.js';
import type { CurveReference } from './curve-reference.js';

export function meanCounts(samples: readonly OperationCounts[]): OperationCounts {
  const mean = (key: keyof OperationCounts): number => samples.reduce((sum, s) => sum + s[key], 0) / samples.length;
  return { M: mean('M'), S: mean('S'), I: mean('I'), additions: mean('additions'), doublings: mean('doublings') };
}

/**
 * Mean counts for multiples of G, on an instance from `countedCurve`. The first product is checked, so that a wrong
 * method gets no count.
 */
export function methodCounts(
  instance: Instance,
  curve: CurveReference,
  method: MethodName,
  scalars: readonly bigint[],
  width?: number,
): OperationCounts {
  const base = { x: curve.params.gx, y: curve.params.gy };
  const samples = scalars.map(loadMethod(instance, curve, method, base, Math.max(...scalars.map(bitLength)), width));
  const [x, y] = curve.multiple(scalars[0]);
  requireAnswer(method, samples[0].product?.x === x && samples[0].product.y === y);
  return meanCounts(samples.map(({ counts }) => counts));
}
