// A vector's elements, as bytes that JavaScript owns. They lie in a kernel's own layout: a run of blocks, each one C `fe`,
// which holds an element in each of its lanes. The last block's spare lanes hold elements that mean nothing.
import { FieldcurveError } from '../runtime/error.js';
import type { Kernel } from './kernel.js';

/** A field, and the kernel that its vectors are laid out for. */
export interface VectorSpace {
  readonly identity: string;
  /** Of an element as `toBytes` writes it. */
  readonly width: number;
  readonly kernel: Kernel;
  /** A power of two. */
  readonly lanes: number;
  readonly blockBytes: number;
  /** The lanes of a block take turns, this many bytes at a time. */
  readonly laneBytes: number;
}

export interface Blocks {
  readonly space: VectorSpace;
  readonly bytes: Uint8Array<ArrayBuffer>;
  /** In elements. */
  readonly length: number;
}

/** Rounded down. */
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

/** Where some elements go to and come from, in words. */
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
  // A word of many elements at a time, so that their reads from memory overlap.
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

/** Copies `count` elements from `first` on to `start` in `target`. It may overwrite the rest of the last block there. */
function copyInto(target: Blocks, start: number, count: number, source: Blocks, first: number): void {
  const { lanes, blockBytes, laneBytes } = source.space;
  // Where a block has just one turn, its elements lie side by side. Otherwise only whole blocks can be copied as bytes.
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
