import { bigintToBytes, bytesToBigint, requireBytes, type Bytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import type { KernelName } from '../runtime/features.js';
import { byteLength } from '../runtime/integers.js';
import { once } from '../runtime/once.js';
import { orderOf, type FieldDefinition } from './definition.js';
import { elementCalls, requireElement, type ElementCalls } from './element.js';
import type { Kernels } from './kernel.js';
import { kernelsInUse, mainKernel, vectorKernel, withVariants, type KernelsInUse } from './selection.js';
import { vectorCalls, type VectorCalls } from './vector-calls.js';

/**
 * A finite field. An element is a bigint below `order`: Σ aᵢ·pⁱ for the polynomial Σ aᵢ·xⁱ.
 * Nothing here is promised to take constant time.
 */
export interface Field extends ElementCalls, VectorCalls {
  readonly kind: FieldDefinition['kind'];
  readonly definition: FieldDefinition;
  readonly order: bigint;
  /** The width of an element's bytes. */
  readonly bytes: number;
  /** Single elements run on `secret`, which is also `public`, and vectors on `batch`. */
  readonly kernels: KernelsInUse;
  /** The same field on one kind of kernel. It falls back where the engine or the field lacks that. */
  readonly using: (kernel: KernelName) => Field;
  readonly toBytes: (a: bigint) => Output;
  readonly fromBytes: (bytes: Bytes) => bigint;
}

/** Has every field. */
const wantedKernels = /* @__PURE__ */ new WeakMap<object, KernelName | undefined>();

export const isField = (value: unknown): value is Field => wantedKernels.has(value as object);

/** The kernel that this field was asked for by name, if any. */
export const wantedBy = (field: Field): KernelName | undefined => wantedKernels.get(field);

/** The definition is already checked. Nothing is compiled until the first operation. */
export function createField(definition: FieldDefinition, kernels: Kernels): Field {
  if (definition.kind === 'binary') Object.freeze(definition.polynomial);
  return withVariants((wanted, using) => fieldOn(Object.freeze(definition), kernels, wanted, using));
}

function fieldOn(
  definition: FieldDefinition,
  kernels: Kernels,
  wanted: KernelName | undefined,
  using: Field['using'],
): Field {
  const order = orderOf(definition);
  const width = byteLength(order - 1n);
  const main = once(() => mainKernel(kernels, wanted));
  const forVectors = once(() => vectorKernel(kernels, wanted));
  const elements = elementCalls(definition, main);

  const field: Field = {
    kind: definition.kind,
    definition,
    order,
    bytes: width,
    get kernels() {
      return kernelsInUse(main(), forVectors());
    },
    using,
    ...elements,
    ...vectorCalls(definition, forVectors, elements),
    toBytes: (a) => bigintToBytes(requireElement(a, order, 'a'), width),
    fromBytes(input) {
      const bytes = requireBytes(input, 'bytes');
      if (bytes.length === width) return requireElement(bytesToBigint(bytes), order, 'The value of bytes');
      throw new FieldcurveError('INVALID_ELEMENT', `bytes has length ${bytes.length}, but an element has ${width}.`);
    },
  };
  wantedKernels.set(field, wanted);
  return field;
}
