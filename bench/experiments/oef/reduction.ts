// Times the reduction of the paper's Theorem 1 alone. None of the shared field loops does that.
import { evaluate } from '../../../ts/field/element.js';
import { integerPower } from '../../../ts/runtime/integers.js';
import type { Workload } from '../../experiment.js';
import { exportedLoop, fieldModel, requireAnswer, seededValues } from '../workloads/index.js';
import type { OefKernels } from './kernels.js';

/** Odd, so that the last result lands in the first operand, which is the one that is read back. */
const CHECKED_PASSES = 5;

/**
 * Each pass turns (x, y) into (y, x + t^m·y mod t^m − omega). y's top coefficient is dropped, because a real product
 * has no term of that degree.
 */
export function reductionWorkload({ definition, printed }: OefKernels, loop = 'loop_reduce'): Workload {
  const { p, m, omega } = definition;
  const { add, mul } = fieldModel(definition);
  const start = seededValues(2, integerPower(p, m));
  let [x, y] = start;
  for (let pass = 0; pass < CHECKED_PASSES; pass++) [x, y] = [y, add(x, mul(omega, y % integerPower(p, m - 1)))];

  const run = (count: number): bigint =>
    evaluate(printed.kernel, (instance, a, b) => exportedLoop(instance, loop)(a, b, count), ...start);
  return { run: (count) => void run(count), check: () => requireAnswer(loop, run(CHECKED_PASSES) === y) };
}
