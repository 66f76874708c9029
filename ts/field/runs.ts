// Vectors pass through a module's memory a run of blocks at a time, so that the memory never has to grow.
import { IO_BYTES } from '../runtime/binding.js';
import { blockCount, zeros, type Blocks, type VectorSpace } from './blocks.js';
import type { FieldInstance } from './element.js';
import { activate } from './kernel.js';

/** The module's io area, cut into three parts. Each holds one run, either as blocks or as its elements' integers. */
export interface Areas {
  readonly instance: FieldInstance;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  /** The most blocks in a run, which is even. */
  readonly most: number;
}

const AREA_BYTES = IO_BYTES / 3;

export function areasOf({ kernel }: VectorSpace): Areas {
  const instance: FieldInstance = activate(kernel);
  const { io, elementBytes, numberBytes, lanes } = instance;
  const most = 2 * Math.floor(AREA_BYTES / 2 / Math.max(elementBytes, lanes * numberBytes));
  return { instance, a: io, b: io + AREA_BYTES, c: io + 2 * AREA_BYTES, most };
}

/** Works on `count` blocks, starting at block `first`. `elements` is how many of the vector's elements they hold. */
export type RunWork = (first: number, count: number, elements: number) => void;

export function inRuns({ most }: Areas, vector: Blocks, work: RunWork): void {
  const { lanes } = vector.space;
  for (let first = 0, total = blockCount(vector); first < total; first += most) {
    const count = Math.min(most, total - first);
    work(first, count, Math.min(count * lanes, vector.length - first * lanes));
  }
}

export function copyIn(
  { instance }: Areas,
  address: number,
  { space, bytes }: Blocks,
  first: number,
  count: number,
): void {
  const [start, end] = [first * space.blockBytes, (first + count) * space.blockBytes];
  // A view costs as much as the arithmetic on a short vector, and more if the engine has to make its buffer first.
  instance.bytes.set(end - start === bytes.length ? bytes : bytes.subarray(start, end), address);
}

export function copyOut(
  { instance }: Areas,
  address: number,
  { space, bytes }: Blocks,
  first: number,
  count: number,
): void {
  bytes.set(instance.bytes.subarray(address, address + count * space.blockBytes), first * space.blockBytes);
}

/** A new vector, from the runs that `work` leaves in the area `a`. */
export function produce(areas: Areas, space: VectorSpace, length: number, work: RunWork): Blocks {
  const result = zeros(space, length);
  inRuns(areas, result, (first, count, elements) => {
    work(first, count, elements);
    copyOut(areas, areas.a, result, first, count);
  });
  return result;
}
