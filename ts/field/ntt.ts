// The number-theoretic transform, in n·log n steps and memory in proportion to n.
//
// The vector is a polynomial modulo x^n − 1. A level of butterflies splits each remainder modulo x^2h − t² into those
// modulo x^h − t and x^h + t. Numbering the remainders of any level from 0, that of number g has the twiddle
// t = root^reversed(g), and leaves those of numbers 2g and 2g + 1. The values end in bit-reversed order.
import { IO_BYTES } from '../runtime/binding.js';
import { FieldcurveError } from '../runtime/error.js';
import { blockCount, concat, gather, log2, slice, type Blocks, type VectorSpace } from './blocks.js';
import type { FieldDefinition } from './definition.js';
import type { ElementCalls } from './element.js';
import { combine } from './elementwise.js';
import { pack } from './packing.js';
import { powers } from './polynomial.js';
import { areasOf, copyIn, copyOut } from './runs.js';

/**
 * A remainder too long for the module's memory is cut into up to this many rows, which does four levels in one pass.
 */
const MOST_ROWS = 16;

/** Each index below n, a power of two, with its bits backwards. */
function bitReversal(n: number): Uint32Array {
  const indices = new Uint32Array(n);
  for (let i = 1; i < n; i++) indices[i] = (indices[i >>> 1] + (i & 1) * n) >>> 1;
  return indices;
}

/** Block g has the twiddle of remainder g in every lane. The table doubles each time that it takes in a higher root. */
function twiddlesFor({ sqr }: ElementCalls, space: VectorSpace, root: bigint, length: number): Blocks {
  // From the root of order 4 up to that whose order is the number of blocks.
  const roots: bigint[] = [];
  for (let order = length, power = root; order >= 4; order /= 2, power = sqr(power)) {
    if (order <= length / space.lanes) roots.unshift(power);
  }
  const ones = pack(space, Array<bigint>(space.lanes).fill(1n));
  return roots.reduce((table, factor) => concat(space, [table, combine('vector_mul', table, factor)]), ones);
}

/** In place, on whole blocks: each lane is a polynomial of its own. */
function splitAll(vector: Blocks, twiddles: Blocks): void {
  const areas = areasOf(vector.space);
  const { instance, a, c } = areas;
  const { blockBytes } = vector.space;
  // A tile takes the areas a and b. A level has half as many twiddles at most, which fit c.
  const tile = 1 << log2((2 * IO_BYTES) / 3 / blockBytes);

  function split(number: number, size: number): void {
    const rows = size <= tile ? size : Math.min(MOST_ROWS, size / tile);
    const stride = size / rows;
    const width = Math.min(stride, tile / rows);
    // A remainder that fits whole has rows of one block, which lie side by side and go in one copy.
    const [copies, length] = stride === 1 ? [1, size] : [rows, width];
    for (let first = number * size; first < number * size + stride; first += width) {
      const move = (copy: typeof copyIn): void => {
        for (let row = 0; row < copies; row++) {
          copy(areas, a + row * length * blockBytes, vector, first + row * stride, length);
        }
      };
      move(copyIn);
      for (let groups = 1; groups < rows; groups *= 2) {
        copyIn(areas, c, twiddles, number * groups, groups);
        instance.call.vector_butterflies(a, c, groups, log2((rows * width) / groups) - 1);
      }
      move(copyOut);
    }
    if (stride > 1) for (let row = 0; row < rows; row++) split(number * rows + row, stride);
  }
  split(0, blockCount(vector));
}

/** Element k of the result is Σ vector[j]·root^(jk), for a root whose order is the vector's length. */
export function ntt(calls: ElementCalls, vector: Blocks, root: bigint): Blocks {
  const { space, length } = vector;
  const count = blockCount(vector);
  const lanes = length / count;
  const twiddles = twiddlesFor(calls, space, root, length);
  const values = slice(vector, 0, length);
  splitAll(values, twiddles);
  const indices = bitReversal(count);
  if (lanes === 1) return gather(values, indices);

  // Lane l has transformed the coefficients l, l + lanes and so on. Horner's rule in root^k puts the lanes together.
  function ofLane(lane: number): Blocks {
    const inLane = indices.map((block) => block * lanes + lane);
    return concat(space, Array<Blocks>(lanes).fill(gather(values, inLane)));
  }
  let result = ofLane(lanes - 1);
  const points = powers(calls, space, root, length);
  for (let lane = lanes - 2; lane >= 0; lane--) {
    result = combine('vector_add', combine('vector_mul', result, points), ofLane(lane));
  }
  return result;
}

export function inverseNtt(calls: ElementCalls, definition: FieldDefinition, vector: Blocks, root: bigint): Blocks {
  // In characteristic two, the only length with a root is 1.
  const n = definition.kind === 'binary' ? 1n : BigInt(vector.length) % definition.p;
  return combine('vector_mul', ntt(calls, vector, calls.inv(root)), calls.inv(n));
}

/** Throws unless n is a power of two that is the order of some element. `subject` begins the message. */
export function requireTransformLength(n: number, order: bigint, subject: string): void {
  const most = (order - 1n) & (1n - order);
  if (n === 0 || (BigInt(n) & (BigInt(n) - 1n)) !== 0n) {
    throw new FieldcurveError('INVALID_ARGUMENT', `${subject} is ${n}, but must be a power of two.`);
  }
  if (n > most) {
    const fault = `this field has no root of unity of that order. The largest power of two that has one is ${most}`;
    throw new FieldcurveError('INVALID_ARGUMENT', `${subject} is ${n}, but ${fault}.`);
  }
}

/** For a power of two n. The only element of order 2 is −1. */
export const hasOrder = ({ pow, neg }: ElementCalls, root: bigint, n: number): boolean =>
  n === 1 ? root === 1n : pow(root, BigInt(n / 2)) === neg(1n);

/** A power of the first non-square, so that each root is the square of the next. */
export function rootOfUnity(calls: ElementCalls, definition: FieldDefinition, order: bigint, n: number): bigint {
  if (n === 1) return 1n;
  // An extension's search starts at x, since all of GF(p) may be squares there.
  for (let base = definition.kind === 'extension' ? definition.p : 2n; ; base++) {
    const root = calls.pow(base, (order - 1n) / BigInt(n));
    if (hasOrder(calls, root, n)) return root;
  }
}
