// The Montgomery ladder on y² = x³ + 514x² + x. The library lacks this curve, so the check uses a stored answer.
import { count, type OperationCounts } from '../../../ts/lab/counted.js';
import type { Instance } from '../../../ts/runtime/instance.js';
import type { Workload } from '../../experiment.js';
import { meanCounts } from '../workloads/counts.js';
import { LOOP_SCALARS, requireAnswer } from '../workloads/index.js';

/** Computed with PARI/GP: the x of a point of order about 2^172, a scalar, and the x of their product. */
const KNOWN = {
  x: 0x26529cee72b94ba338110843102162e22da00e1730e5n,
  k: 0xed4175fb89c73a438a9a659bc387204f398325d2022n,
  kx: 0x81220e27616c89143f8a3270f28596a5ae31834099cn,
};

/** The x that is left after multiplying the point at `x` by each scalar in turn. */
export function climb(instance: Instance, x: bigint, scalars: readonly bigint[]): bigint {
  loadLadder(instance, x, scalars);
  instance.call.loop_montgomery_ladder(instance.io, 0, scalars.length);
  return instance.readNumber(instance.io);
}

/** Writes the start of `loop_data` in wasm/lab/curve_loops.h, and returns a copy. */
function loadLadder(instance: Instance, x: bigint, scalars: readonly bigint[]): Uint8Array {
  const { io, numberBytes } = instance;
  const numbers = [x, 0n, ...scalars];
  numbers.forEach((value, i) => instance.writeNumber(io + i * numberBytes, value));
  return instance.bytes.slice(io, io + numbers.length * numberBytes);
}

function checkLadder(instance: Instance): void {
  requireAnswer('The Montgomery ladder', climb(instance, KNOWN.x, [KNOWN.k]) === KNOWN.kx);
}

/** On `LOOP_SCALARS` scalars. */
export function ladderWorkload(instance: Instance, scalars: readonly bigint[]): Workload {
  const data = loadLadder(instance, KNOWN.x, scalars);
  let next = 0;
  return {
    run(passes) {
      instance.bytes.set(data, instance.io);
      instance.call.loop_montgomery_ladder(instance.io, next, passes);
      next = (next + passes) % LOOP_SCALARS;
    },
    check: () => checkLadder(instance),
  };
}

export function ladderCounts(counted: Instance, scalars: readonly bigint[]): OperationCounts {
  checkLadder(counted);
  return meanCounts(scalars.map((k) => count(counted, () => climb(counted, KNOWN.x, [k]))));
}
