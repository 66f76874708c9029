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
 * A finite field. An element is a `bigint` from 0 to `order` − 1. In a binary or extension field of characteristic p,
 * the polynomial Σ aᵢ·xⁱ is the integer Σ aᵢ·pⁱ. Every call takes variable time, so use it for public values only.
 *
 * Every error is a `FieldcurveError`. Besides the codes that it lists, any call throws `INVALID_TYPE` for an argument
 * of the wrong type, `INVALID_ELEMENT` for an element out of range, and `FIELD_MISMATCH` for a vector of another field.
 */
export interface Field extends ElementCalls, VectorCalls {
  /** Whether this is a prime, a binary or an extension field. */
  readonly kind: FieldDefinition['kind'];
  /** The numbers that define the field, as plain data. */
  readonly definition: FieldDefinition;
  /** The number of elements in the field. */
  readonly order: bigint;
  /** The number of bytes in an encoded element, which is the width of `order` − 1. */
  readonly bytes: number;
  /** Which kernels (builds of the WebAssembly arithmetic) run here: `secret` for elements, and `batch` for vectors. */
  readonly kernels: KernelsInUse;
  /**
   * Gives the same field on one kind of kernel. You rarely need it, because the fastest is chosen for you and all give
   * the same answers. If the engine or the field lacks that kind, `'simd'` falls back to `'scalar'`, and the others to
   * the fastest there is.
   */
  readonly using: (kernel: KernelName) => Field;
  /** Encodes an element as a big-endian number that is `bytes` bytes wide. */
  readonly toBytes: (a: bigint) => Output;
  /**
   * Decodes an element from a big-endian number that is `bytes` bytes wide.
   * @throws `INVALID_ELEMENT` if the width is wrong, or the number is not below `order`.
   */
  readonly fromBytes: (bytes: Bytes) => bigint;
}

/** Maps every field to the kernel that it was asked for, so it also tells a real field from an imitation. */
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
