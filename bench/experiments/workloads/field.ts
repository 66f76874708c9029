// Workloads for the loops of wasm/lab/field_loops.h.
import { fieldIdentity, orderOf, type FieldDefinition } from '../../../ts/field/definition.js';
import { activate, type Kernel } from '../../../ts/field/kernel.js';
import type { Instance } from '../../../ts/runtime/instance.js';
import type { Workload } from '../../experiment.js';
import { exportedLoop, remembered, requireAnswer, sameValues } from './checked.js';
import { fieldModel, type FieldModel } from './field-model.js';
import { seededValues } from './seeded.js';

/**
 * `bulk` multiplies a batch of independent pairs. `scale` multiplies x by a fixed y, and has no standard loop, so it
 * needs the option `loop`.
 */
export type FieldOperation = 'add' | 'sub' | 'mul' | 'sqr' | 'inv' | 'bulk' | 'scale';

export interface FieldLoopOptions {
  /** Another export that does what `loop_OPERATION` does. */
  readonly loop?: string;
  /** Charges a whole pass to one element, as when a kernel with several lanes has only one product to work on. */
  readonly oneLane?: boolean;
  /** Runs two chains of products or squares side by side, as the point formulas do. For kernels of one lane. */
  readonly inPairs?: boolean;
  /** The reference arithmetic, for a field whose definition gives only its size. */
  readonly model?: FieldModel;
}

export const BATCH_ELEMENTS = 64;
/**
 * Even, so that x and y end where they started in memory. Not a multiple of 3, because in characteristic two the loop
 * of sums returns to its starting values every 3 passes.
 */
const CHECKED_PASSES = 4;

type Pair = readonly [x: bigint, y: bigint];

/** One pass, on one lane. */
const STEPS: Record<Exclude<FieldOperation, 'inv'>, (model: FieldModel, pair: Pair) => Pair> = {
  add: ({ add }, [x, y]) => [y, add(x, y)],
  sub: ({ sub }, [x, y]) => [y, sub(x, y)],
  mul: ({ mul }, [x, y]) => [y, mul(x, y)],
  sqr: ({ mul }, [x, y]) => [mul(x, x), y],
  bulk: ({ mul }, [x, y]) => [mul(x, y), y],
  scale: ({ mul }, [x, y]) => [mul(x, y), y],
};

/** Returns a function that checks the final pair of one lane. */
function answer(model: FieldModel, operation: FieldOperation, start: Pair, passes: number): (end: Pair) => boolean {
  if (operation !== 'inv') {
    let pair = start;
    for (let pass = 0; pass < passes; pass++) pair = STEPS[operation](model, pair);
    return (end) => sameValues(end, pair);
  }
  // x is kept as a fraction, so the model never inverts. The inverse of 0 is 0.
  const y = start[1];
  let [top, bottom] = [start[0], 1n];
  for (let pass = 0; pass < passes; pass++) {
    [top, bottom] = top === 0n ? [y, 1n] : [model.add(bottom, model.mul(y, top)), top];
  }
  return (end) => model.mul(end[0], bottom) === top && end[1] === y;
}

/** One field's operands and answers, which all of its kernels share. */
function newReference(field: FieldDefinition, model = fieldModel(field)) {
  const operands = seededValues(2 * BATCH_ELEMENTS, orderOf(field));
  const start = (i: number): Pair => [operands[2 * i], operands[2 * i + 1]];
  const answers = remembered((operation: FieldOperation) =>
    remembered((i: number) => answer(model, operation, start(i), passesOf(operation))),
  );
  return { start, answers };
}

const passesOf = (operation: FieldOperation): number => (operation === 'bulk' ? 2 : CHECKED_PASSES);

const references = new Map<string, ReturnType<typeof newReference>>();

function referenceFor(field: FieldDefinition): ReturnType<typeof newReference> {
  const reference = references.get(fieldIdentity(field)) ?? newReference(field);
  references.set(fieldIdentity(field), reference);
  return reference;
}

/** Times one operation of a module built with `timedFieldModule`. Times are for one element, however many lanes. */
export function fieldWorkload(
  kernel: Kernel,
  field: FieldDefinition,
  operation: FieldOperation,
  {
    inPairs = false,
    loop = `loop_${operation}${inPairs ? '_pair' : ''}`,
    oneLane = false,
    model,
  }: FieldLoopOptions = {},
): Workload {
  const { start, answers } = model ? newReference(field, model) : referenceFor(field);
  const instance = activate(kernel);
  const { io, lanes, elementBytes } = instance;
  const elements = operation === 'bulk' ? BATCH_ELEMENTS : inPairs ? 2 : lanes;
  const blocks = elements / lanes;
  const pairs = Array.from({ length: elements }, (_, i) => start(i));
  const operands = pack(instance, [...pairs.map(([x]) => x), ...pairs.map(([, y]) => y)]);
  exportedLoop(instance, loop);

  function run(count: number): Instance {
    const current = activate(kernel);
    current.bytes.set(operands, io);
    current.call[loop](io, io + blocks * elementBytes, count);
    return current;
  }
  return {
    operations: oneLane ? blocks : elements,
    run: (count) => void run(count),
    check() {
      const end = unpack(run(passesOf(operation)), 2 * blocks);
      requireAnswer(
        loop,
        pairs.every((_, i) => answers(operation)(i)([end[i], end[elements + i]])),
      );
    },
  };
}

/** The values in the kernel's own layout. */
function pack(instance: Instance, values: readonly bigint[]): Uint8Array {
  const { io, lanes, elementBytes, numberBytes } = instance;
  const numbers = io + (values.length / lanes) * elementBytes;
  values.forEach((value, i) => instance.writeNumber(numbers + i * numberBytes, value));
  instance.call.vector_pack(io, numbers, values.length / lanes);
  return instance.bytes.slice(io, numbers);
}

function unpack(instance: Instance, blocks: number): bigint[] {
  const { io, lanes, elementBytes, numberBytes } = instance;
  const numbers = io + blocks * elementBytes;
  instance.call.vector_unpack(numbers, io, blocks);
  return Array.from({ length: blocks * lanes }, (_, i) => instance.readNumber(numbers + i * numberBytes));
}
