// The vector that a caller holds, and the checks on its indices and lengths.
import { requireNumber } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { gather, slice, type Blocks } from './blocks.js';
import { elementAt } from './packing.js';

/** The most elements in a vector that is not packed from an array. */
const MAX_LENGTH = 2 ** 24;

/** `subject` starts the error message, and includes its verb, as in 'bytes holds'. */
export function requireWithinLimit(length: number, subject: string): number {
  if (length <= MAX_LENGTH) return length;
  throw new FieldcurveError('LIMIT_EXCEEDED', `${subject} ${length} elements, but a vector has at most 2^24.`);
}

export function requireWhole(given: unknown, name: string, least = 0, most = Infinity): number {
  const value = requireNumber(given, name);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Infinity ? `, ${least} or more` : ` from ${least} to ${most}`;
  const rule = least > most ? 'the vector is empty' : `must be a whole number${range}`;
  throw new FieldcurveError('INVALID_ARGUMENT', `${name} is ${value}, but ${rule}.`);
}

/**
 * An immutable list of one field's elements, kept in the form that WebAssembly computes on. Make one with the field's
 * `pack`. Every call takes variable time, and throws `INVALID_TYPE` for an argument of the wrong type.
 */
export class FieldVector {
  /** The number of elements. */
  readonly length: number;
  readonly #blocks: Blocks;

  /** @internal */
  constructor(blocks: Blocks) {
    this.#blocks = blocks;
    this.length = blocks.length;
    Object.freeze(this);
  }

  /** @internal */
  static blocksOf(value: unknown): Blocks | undefined {
    return typeof value === 'object' && value !== null && #blocks in value ? value.#blocks : undefined;
  }

  /**
   * Gives one element. A negative index counts from the end.
   * @throws `INVALID_ARGUMENT` if the index is not a whole number inside the vector.
   */
  at(index: number): bigint {
    return elementAt(this.#blocks, this.#position(index, 'index', this.length - 1));
  }

  /**
   * Gives the elements from `start` up to, but not including, `end`. The defaults cover the whole vector, and a
   * negative index counts from the end.
   * @throws `INVALID_ARGUMENT` if an index is outside the vector, or `start` is after `end`.
   */
  slice(start = 0, end: number = this.length): FieldVector {
    const [first, last] = [this.#position(start, 'start', this.length), this.#position(end, 'end', this.length)];
    if (first > last) throw new FieldcurveError('INVALID_ARGUMENT', `start is ${start}, which is after end, ${end}.`);
    return new FieldVector(slice(this.#blocks, first, last));
  }

  /**
   * Gives the elements at an array or a typed array of indices, which may repeat.
   * @throws `INVALID_ARGUMENT` if an index is not from 0 to `length` − 1, or `LIMIT_EXCEEDED` for more than 2^24
   *   indices.
   */
  take(indices: ArrayLike<number>): FieldVector {
    if (!Array.isArray(indices) && !(ArrayBuffer.isView(indices) && 'length' in indices)) {
      throw wrongType('indices', 'an array or a typed array of numbers', indices);
    }
    const checked = new Uint32Array(requireWithinLimit(indices.length, 'indices asks for'));
    for (let i = 0; i < checked.length; i++) {
      const index: unknown = indices[i];
      const isValid = typeof index === 'number' && index >>> 0 === index && index < this.length;
      checked[i] = isValid ? index : requireWhole(index, `indices[${i}]`, 0, this.length - 1);
    }
    return new FieldVector(gather(this.#blocks, checked));
  }

  #position(value: unknown, name: string, most: number): number {
    const index = requireWhole(value, name, 0 - this.length, most);
    return index < 0 ? index + this.length : index;
  }
}
