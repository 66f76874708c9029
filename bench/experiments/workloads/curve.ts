// Workloads for the loops of wasm/lab/curve_loops.h.
import { curveWords } from '../../../ts/curve/parameters.js';
import { constantWords, type Kernel } from '../../../ts/field/kernel.js';
import { compile, type WasmSource } from '../../../ts/runtime/compile.js';
import { Instance } from '../../../ts/runtime/instance.js';
import type { Workload } from '../../experiment.js';
import { exportedLoop, remembered, requireAnswer, sameValues } from './checked.js';
import { isProtocol, loopAnswer, loopInputs, type CurveOperation } from './curve-inputs.js';
import type { CurveReference } from './curve-reference.js';
import { LOOP_SCALARS, seededValues } from './seeded.js';

export interface CurveLoopOptions {
  /** Another export that does what `loop_OPERATION` does. */
  readonly loop?: string;
  /** `LOOP_SCALARS` of them, in place of seeded ones below n. */
  readonly scalars?: readonly bigint[];
}

const seededScalars = remembered(
  ({ params, scalars }: CurveReference) => scalars ?? seededValues(LOOP_SCALARS, params.n),
);

const instances = remembered<CurveReference, Map<WasmSource, WeakRef<Instance>>>(() => new Map());

/**
 * An instance of the module for this curve alone, which lives as long as a workload holds it. On a shared instance, a
 * cell's time would include rebuilding the tables that another curve had displaced. The exports named `prepare_…` build
 * those tables.
 */
export function curveInstance(kernel: Kernel, curve: CurveReference): Instance {
  const living = instances(curve).get(kernel.wasm)?.deref();
  if (living) return living;
  const instance = new Instance(compile(kernel.wasm));
  if (kernel.constants) instance.writeWords(instance.context, constantWords(kernel.constants()));
  instance.writeWords(instance.io, curveWords(curve, instance.numberBytes / 4));
  instance.call.curve_setup(instance.io);
  for (const [name, prepare] of Object.entries(instance.call)) if (name.startsWith('prepare_')) prepare();
  instances(curve).set(kernel.wasm, new WeakRef(instance));
  return instance;
}

/**
 * Times one operation of a module built with `timedCurveModule`. Each run continues through the scalars from where the
 * previous run stopped.
 */
export function curveWorkload(
  kernel: Kernel,
  curve: CurveReference,
  operation: CurveOperation,
  { loop = `loop_${operation}`, scalars = seededScalars(curve) }: CurveLoopOptions = {},
): Workload {
  const instance = curveInstance(kernel, curve);
  const { io, numberBytes } = instance;
  const passes = exportedLoop(instance, loop);

  const numbers = [0n, 0n, ...loopInputs(curve, scalars, operation)];
  numbers.forEach((value, i) => instance.writeNumber(io + i * numberBytes, value));
  const data = instance.bytes.slice(io, io + numbers.length * numberBytes);

  const checkedPasses = curve.scalars ? 1 : 2;
  const answer = loopAnswer(curve, scalars, operation, checkedPasses);
  let next = 0;
  return {
    run(count) {
      instance.bytes.set(data, io);
      passes(io, next, count);
      next = (next + count) % LOOP_SCALARS;
    },
    check() {
      // The protocols include the library's checks on its arithmetic, which trap. `wiping` turns a trap into an error.
      const ended = instance.wiping(() => {
        instance.bytes.set(data, io);
        passes(io, 0, checkedPasses);
        if (!isProtocol(operation)) instance.call.loop_store_point(io);
        return [instance.readNumber(io), instance.readNumber(io + numberBytes)];
      });
      requireAnswer(loop, sameValues(ended, answer));
    },
  };
}
