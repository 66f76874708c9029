import { requireArray, requireBigint } from '../runtime/arguments.js';
import { bigintToBytes, bytesToBigint, requireBytes, type Bytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import type { KernelName } from '../runtime/features.js';
import { byteLength, mod } from '../runtime/integers.js';
import { once } from '../runtime/once.js';
import { fieldIdentity, orderOf, type FieldDefinition } from './definition.js';
import * as element from './element.js';
import type { Kernels } from './kernel.js';
import { kernelsInUse, mainKernel, vectorKernel, withVariants, type KernelsInUse } from './selection.js';
import { combine, invert, pack, unpack, type FieldVector } from './vector.js';

/**
 * A finite field. An element is a bigint below `order`: Σ aᵢ·pⁱ for the polynomial Σ aᵢ·xⁱ.
 * Nothing here is promised to take constant time.
 */
export interface Field {
  readonly kind: FieldDefinition['kind'];
  readonly definition: FieldDefinition;
  readonly order: bigint;
  /** The width of an element's bytes. */
  readonly bytes: number;
  /** Single elements run on `secret`, which is also `public`, and vectors on `batch`. */
  readonly kernels: KernelsInUse;
  /** The same field on one kind of kernel. It falls back where the engine or the field lacks that. */
  readonly using: (kernel: KernelName) => Field;

  readonly add: (a: bigint, b: bigint) => bigint;
  readonly sub: (a: bigint, b: bigint) => bigint;
  readonly neg: (a: bigint) => bigint;
  readonly mul: (a: bigint, b: bigint) => bigint;
  readonly sqr: (a: bigint) => bigint;
  readonly inv: (a: bigint) => bigint;
  readonly div: (a: bigint, b: bigint) => bigint;
  /** Any exponent, negative too. 0⁰ is 1. */
  readonly pow: (a: bigint, exponent: bigint) => bigint;
  /** Either root, or `undefined` when `a` is not a square. */
  readonly sqrt: (a: bigint) => bigint | undefined;
  readonly toBytes: (a: bigint) => Output;
  readonly fromBytes: (bytes: Bytes) => bigint;

  readonly pack: (elements: readonly bigint[]) => FieldVector;
  readonly unpack: (vector: FieldVector) => bigint[];
  readonly addMany: (a: FieldVector, b: FieldVector) => FieldVector;
  readonly subMany: (a: FieldVector, b: FieldVector) => FieldVector;
  readonly mulMany: (a: FieldVector, b: FieldVector) => FieldVector;
  readonly invMany: (vector: FieldVector) => FieldVector;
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
  const space = once(() => ({ identity: fieldIdentity(definition), kernel: vectorKernel(kernels, wanted) }));

  const checked = (value: unknown, name: string): bigint => element.requireElement(value, order, name);
  const divisor = (value: unknown, name: string): bigint => {
    if (value === 0n) throw element.divisionByZero(name);
    return checked(value, name);
  };
  const binary = (operation: element.Operation) => (a: bigint, b: bigint) =>
    element.evaluate(main(), operation, checked(a, 'a'), checked(b, 'b'));

  const field: Field = {
    kind: definition.kind,
    definition,
    order,
    bytes: width,
    get kernels() {
      return kernelsInUse(main(), space().kernel);
    },
    using,
    add: binary(element.add),
    sub: binary(element.subtract),
    mul: binary(element.multiply),
    neg: (a) => element.evaluate(main(), element.subtract, 0n, checked(a, 'a')),
    sqr: (a) => element.evaluate(main(), element.square, checked(a, 'a')),
    inv: (a) => element.evaluate(main(), element.divide, 1n, divisor(a, 'a')),
    div: (a, b) => element.evaluate(main(), element.divide, checked(a, 'a'), divisor(b, 'b')),
    sqrt: (a) => element.squareRoot(main(), checked(a, 'a')),
    pow(a, exponent) {
      const base = requireBigint(exponent, 'exponent') < 0n ? divisor(a, 'a') : checked(a, 'a');
      if (base === 0n && exponent > 0n) return 0n;
      return element.evaluate(main(), element.power(mod(exponent, order - 1n)), base);
    },
    toBytes: (a) => bigintToBytes(checked(a, 'a'), width),
    fromBytes(input) {
      const bytes = requireBytes(input, 'bytes');
      if (bytes.length === width) return checked(bytesToBigint(bytes), 'The value of bytes');
      throw new FieldcurveError('INVALID_ELEMENT', `bytes has length ${bytes.length}, but an element has ${width}.`);
    },
    pack: (elements) =>
      pack(
        space(),
        Array.from(requireArray(elements, 'elements'), (value, i) => checked(value, `elements[${i}]`)),
      ),
    unpack: (vector) => unpack(space(), vector),
    addMany: (a, b) => combine(space(), 'vector_add', a, b),
    subMany: (a, b) => combine(space(), 'vector_sub', a, b),
    mulMany: (a, b) => combine(space(), 'vector_mul', a, b),
    invMany: (vector) => invert(space(), vector),
  };
  wantedKernels.set(field, wanted);
  return field;
}
