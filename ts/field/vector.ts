// Vectors: bytes that JavaScript owns, in a kernel's own layout, which pass through its memory a run at a time.
import { IO_BYTES } from '../runtime/binding.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { divisionByZero, type FieldCalls, type FieldInstance } from './element.js';
import { activate, type Kernel } from './kernel.js';

/** A field and the kernel that its vectors are laid out for. */
export interface VectorSpace {
  readonly identity: string;
  readonly kernel: Kernel;
}

/** An opaque, immutable run of elements. */
export class FieldVector {
  readonly length: number;
  readonly #space: VectorSpace;
  readonly #blocks: Uint8Array;

  /** @internal */
  constructor(space: VectorSpace, blocks: Uint8Array, length: number) {
    this.#space = space;
    this.#blocks = blocks;
    this.length = length;
    Object.freeze(this);
  }

  /** @internal */
  static contentsOf(vector: object): { space: VectorSpace; blocks: Uint8Array } | undefined {
    return #space in vector ? { space: vector.#space, blocks: vector.#blocks } : undefined;
  }
}

/** Calls `work` on runs of blocks that fit half the instance's io area, with the address of the other half. */
function inRuns(
  instance: FieldInstance,
  length: number,
  work: (first: number, count: number, half: number) => void,
): void {
  const { io, elementBytes, numberBytes, lanes } = instance;
  const total = Math.ceil(length / lanes);
  const most = Math.floor(IO_BYTES / 2 / Math.max(elementBytes, lanes * numberBytes));
  for (let first = 0; first < total; first += most) work(first, Math.min(most, total - first), io + IO_BYTES / 2);
}

/** A new vector from the blocks that `work` leaves at the start of the io area. */
function produce(
  space: VectorSpace,
  length: number,
  work: (instance: FieldInstance, first: number, count: number, half: number) => void,
): FieldVector {
  const instance = activate<FieldCalls>(space.kernel);
  const { io, bytes, elementBytes, lanes } = instance;
  const blocks = new Uint8Array(Math.ceil(length / lanes) * elementBytes);
  inRuns(instance, length, (first, count, half) => {
    work(instance, first, count, half);
    blocks.set(bytes.subarray(io, io + count * elementBytes), first * elementBytes);
  });
  return new FieldVector(space, blocks, length);
}

function copyIn(
  { bytes, elementBytes }: FieldInstance,
  address: number,
  blocks: Uint8Array,
  first: number,
  count: number,
) {
  bytes.set(blocks.subarray(first * elementBytes, (first + count) * elementBytes), address);
}

/** The elements are already checked. */
export function pack(space: VectorSpace, elements: readonly bigint[]): FieldVector {
  return produce(space, elements.length, (instance, first, count, half) => {
    const { lanes, numberBytes } = instance;
    for (let i = 0; i < count * lanes; i++) {
      instance.writeNumber(half + i * numberBytes, elements[first * lanes + i] ?? 0n);
    }
    instance.call.vector_pack(instance.io, half, count);
  });
}

/** The vector's blocks, laid out again if it comes from the same field on other kernels. */
function blocksOf(space: VectorSpace, vector: FieldVector, name: string): Uint8Array {
  const contents = Object(vector) === vector ? FieldVector.contentsOf(vector) : undefined;
  if (!contents) throw wrongType(name, 'a vector from pack()', vector);
  if (contents.space.identity !== space.identity) {
    throw new FieldcurveError('FIELD_MISMATCH', `${name} is a vector of another field.`);
  }
  if (contents.space.kernel.wasm === space.kernel.wasm) return contents.blocks;
  return blocksOf(space, pack(space, unpack(contents.space, vector)), name);
}

export function unpack(space: VectorSpace, vector: FieldVector): bigint[] {
  const blocks = blocksOf(space, vector, 'vector');
  const instance = activate<FieldCalls>(space.kernel);
  const elements: bigint[] = [];
  inRuns(instance, vector.length, (first, count, half) => {
    copyIn(instance, instance.io, blocks, first, count);
    instance.call.vector_unpack(half, instance.io, count);
    for (let i = 0; i < count * instance.lanes && elements.length < vector.length; i++) {
      elements.push(instance.readNumber(half + i * instance.numberBytes));
    }
  });
  return elements;
}

export function combine(
  space: VectorSpace,
  operation: `vector_${'add' | 'sub' | 'mul'}`,
  a: FieldVector,
  b: FieldVector,
): FieldVector {
  const [left, right] = [blocksOf(space, a, 'a'), blocksOf(space, b, 'b')];
  if (a.length !== b.length) {
    const message = `a has ${a.length} elements and b has ${b.length}. They must be the same length.`;
    throw new FieldcurveError('INVALID_ARGUMENT', message);
  }
  return produce(space, a.length, (instance, first, count, half) => {
    copyIn(instance, instance.io, left, first, count);
    copyIn(instance, half, right, first, count);
    instance.call[operation](instance.io, instance.io, half, count);
  });
}

export function invert(space: VectorSpace, vector: FieldVector): FieldVector {
  const blocks = blocksOf(space, vector, 'vector');
  return produce(space, vector.length, (instance, first, count, half) => {
    const done = first * instance.lanes;
    copyIn(instance, half, blocks, first, count);
    const zero = instance.call.vector_invert_var(
      instance.io,
      half,
      Math.min(count * instance.lanes, vector.length - done),
    );
    if (zero >= 0) throw divisionByZero(`Element ${done + zero} of the vector`);
  });
}
