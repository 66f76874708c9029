// A vector's elements, as bytes that JavaScript owns, in a kernel's own layout. That is a row of blocks, each one C
// `fe`. A block holds one element in each of the kernel's SIMD lanes, and the last block's spare lanes hold arbitrary
// elements.
import { FieldcurveError } from '../runtime/error.js';
import type { Kernel } from './kernel.js';

/** A field, and the kernel that its vectors are laid out for. */
export interface VectorSpace {
  readonly identity: string;
  /** The number of bytes in an element, as `toBytes` writes it. */
  readonly width: number;
  readonly kernel: Kernel;
  /** The number of elements in a block, which is a power of two. */
  readonly lanes: number;
  readonly blockBytes: number;
  /** A block interleaves its lanes, this many bytes at a time. */
  readonly laneBytes: number;
}

export interface Blocks {
  readonly space: VectorSpace;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** The number of elements. */
  readonly length: number;
}

/** The base-2 logarithm, rounded down. */
export const log2 = (n: number): number => 31 - Math.clz32(n);

export const blockCount = ({ space, length }: Omit<Blocks, 'bytes'>): number => Math.ceil(length / space.lanes);

export function newBytes(length: number): Uint8Array<ArrayBuffer> {
  try {
    return new Uint8Array(length);
  } catch (cause) {
    throw new FieldcurveError('LIMIT_EXCEEDED', `This engine has no room for a vector of ${length} bytes.`, { cause });
  }
}

export const zeros = (space: VectorSpace, length: number): Blocks => ({
  space,
  bytes: newBytes(blockCount({ space, length }) * space.blockBytes),
  length,
});

/** The word offsets that `gatherInto` copies to and from, for 64 elements at a time. */
const targets = /* @__PURE__ */ new Uint32Array(64);
const sources = /* @__PURE__ */ new Uint32Array(64);

/** Sets the elements of `target` from `start` on to those of `source` at `indices`. */
function gatherInto(target: Blocks, start: number, source: Blocks, indices: Uint32Array): void {
  const { lanes, blockBytes, laneBytes } = source.space;
  const Words = laneBytes % 4 === 0 ? Int32Array : Int16Array;
  const [to, from] = [new Words(target.bytes.buffer), new Words(source.bytes.buffer)];
  const [blockWords, laneWords] = [blockBytes / Words.BYTES_PER_ELEMENT, laneBytes / Words.BYTES_PER_ELEMENT];
  const laneBits = log2(lanes);
  const wordOf = (index: number): number => (index >>> laneBits) * blockWords + (index & (lanes - 1)) * laneWords;
  // This copies the same word of many elements in turn, so that their reads from memory overlap.
  for (let first = 0; first < indices.length; first += targets.length) {
    const count = Math.min(targets.length, indices.length - first);
    for (let i = 0; i < count; i++) {
      targets[i] = wordOf(start + first + i);
      sources[i] = wordOf(indices[first + i]);
    }
    for (let turn = 0; turn < blockWords; turn += lanes * laneWords) {
      for (let word = turn; word < turn + laneWords; word++) {
        for (let i = 0; i < count; i++) to[targets[i] + word] = from[sources[i] + word];
      }
    }
  }
}

/** The elements of `source` at `indices`, which are in range. */
export function gather(source: Blocks, indices: Uint32Array): Blocks {
  const target = zeros(source.space, indices.length);
  gatherInto(target, 0, source, indices);
  return target;
}

/** `count` indices, from `first` up. */
function range(first: number, count: number): Uint32Array {
  const indices = new Uint32Array(count);
  for (let i = 0; i < count; i++) indices[i] = first + i;
  return indices;
}

/**
 * Copies `count` elements from index `first` of `source` to index `start` of `target`. It may overwrite the rest of the
 * last block that it writes.
 */
function copyInto(target: Blocks, start: number, count: number, source: Blocks, first: number): void {
  const { lanes, blockBytes, laneBytes } = source.space;
  // If each lane's bytes are contiguous, any range can be copied as bytes. Otherwise only whole blocks can.
  const unit = lanes * laneBytes === blockBytes ? 1 : lanes;
  if (start % unit === 0 && first % unit === 0) {
    const [size, end] = [blockBytes / lanes, first + unit * Math.ceil(count / unit)];
    target.bytes.set(source.bytes.subarray(first * size, end * size), start * size);
  } else {
    gatherInto(target, start, source, range(first, count));
  }
}

export function slice(source: Blocks, start: number, end: number): Blocks {
  const target = zeros(source.space, end - start);
  copyInto(target, 0, target.length, source, start);
  return target;
}

export function concat(space: VectorSpace, parts: readonly Blocks[]): Blocks {
  const target = zeros(
    space,
    parts.reduce((total, { length }) => total + length, 0),
  );
  let start = 0;
  for (const part of parts) {
    copyInto(target, start, part.length, part, 0);
    start += part.length;
  }
  return target;
}
