// Workloads for wasm/lab/miyaji/integer_loops.c, whose elements are plain integers in 32-bit words.
import type { Instance } from '../../../ts/runtime/instance.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import type { Workload } from '../../experiment.js';
import { exportedLoop, requireAnswer, seededValues } from '../workloads/index.js';

export type IntegerOperation = 'multiply' | 'square' | 'reduce';

const CHECKED_PASSES = 4;

function finalValue(operation: IntegerOperation, p: bigint, x: bigint, y: bigint): bigint {
  const words = Math.ceil(bitLength(p) / 32);
  const middle = (product: bigint): bigint => BigInt.asUintN(bitLength(p), product >> BigInt(32 * (words >> 1)));
  const upperWords = y * y - BigInt.asUintN(32 * words, y * y);
  const step = { multiply: () => middle(x * y), square: () => middle(x * x), reduce: () => (upperWords + x) % p };
  for (let pass = 0; pass < CHECKED_PASSES; pass++) x = step[operation]();
  return x;
}

export function integerWorkload(instance: Instance, p: bigint, operation: IntegerOperation): Workload {
  const name = `loop_wide_${operation}`;
  const loop = exportedLoop(instance, name);
  const [x, y] = seededValues(2, p);
  const [first, second] = [instance.io, instance.io + instance.numberBytes];
  function run(passes: number): void {
    instance.writeNumber(first, x);
    instance.writeNumber(second, y);
    loop(first, second, passes);
  }
  return {
    run,
    check() {
      run(CHECKED_PASSES);
      requireAnswer(name, instance.readNumber(first) === finalValue(operation, p, x, y));
    },
  };
}
