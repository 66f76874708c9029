// A field's calls on vectors. Their arguments are checked here, before any enters a module.
import { requireArray } from '../runtime/arguments.js';
import { requireBytes, type Bytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { byteLength } from '../runtime/integers.js';
import { once } from '../runtime/once.js';
import { concat, type Blocks, type VectorSpace } from './blocks.js';
import { fieldIdentity, orderOf, type FieldDefinition } from './definition.js';
import { isElement, requireElement, type ElementCalls } from './element.js';
import { combine, invert, type Combination, type Operand } from './elementwise.js';
import { activate, type Kernel } from './kernel.js';
import { hasOrder, inverseNtt, ntt, requireTransformLength, rootOfUnity } from './ntt.js';
import { pack, packBytes, unpack, unpackBytes } from './packing.js';
import { evaluate, powers, sum } from './polynomial.js';
import { FieldVector, requireWhole, requireWithinLimit } from './vector.js';

/** Takes two vectors of one length, or a vector and a single element, in either order. */
export interface ElementwiseCall {
  /**
   * Gives a[i] + b[i] for `addMany`, a[i] − b[i] for `subMany`, or a[i]·b[i] for `mulMany`, at each index i. If `b` is
   * a single element, it is used at every index.
   * @throws `INVALID_ARGUMENT` if two vectors differ in length.
   */
  (a: FieldVector, b: FieldVector | bigint): FieldVector;
  /**
   * Gives a[i] + b[i] for `addMany`, a[i] − b[i] for `subMany`, or a[i]·b[i] for `mulMany`, at each index i. If `a` is
   * a single element, it is used at every index.
   * @throws `INVALID_ARGUMENT` if two vectors differ in length.
   */
  (a: FieldVector | bigint, b: FieldVector): FieldVector;
}

/** A field's calls on vectors of its elements. */
export interface VectorCalls {
  /**
   * Makes a vector from an array of elements. Converting each one costs several products, so pack once, do the whole
   * task on vectors, and `unpack` the result.
   * @throws `INVALID_ELEMENT` if an element is out of range.
   */
  readonly pack: (elements: readonly bigint[]) => FieldVector;
  /** Gives a vector's elements as a new array. */
  readonly unpack: (vector: FieldVector) => bigint[];
  /**
   * Makes a vector from elements that lie side by side, each as `toBytes` writes it.
   * @throws `INVALID_ELEMENT` if the length is not a multiple of the field's `bytes`, or an element is out of range.
   * @throws `LIMIT_EXCEEDED` if there are more than 2^24 elements.
   */
  readonly packBytes: (bytes: Bytes) => FieldVector;
  /** Gives a vector's elements side by side, each as `toBytes` writes it. */
  readonly unpackBytes: (vector: FieldVector) => Output;
  /**
   * Joins vectors, one after another, into a new vector.
   * @throws `LIMIT_EXCEEDED` if it would have more than 2^24 elements.
   */
  readonly concat: (...vectors: readonly FieldVector[]) => FieldVector;
  /**
   * Gives the vector 1, x, x² and so on, with `length` elements.
   * @throws `INVALID_ARGUMENT` if `length` is negative or not whole, or `LIMIT_EXCEEDED` if it is above 2^24.
   */
  readonly powers: (x: bigint, length: number) => FieldVector;

  /** Adds two vectors of the same length, element by element. Either operand may be a single element instead. */
  readonly addMany: ElementwiseCall;
  /** Subtracts `b` from `a`, element by element. Either vector may be a single element instead. */
  readonly subMany: ElementwiseCall;
  /** Multiplies two vectors of the same length, element by element. Either may be a single element instead. */
  readonly mulMany: ElementwiseCall;
  /**
   * Gives the inverse of each element.
   * @throws `DIVISION_BY_ZERO` if an element is 0. The message has the index of the first.
   */
  readonly invMany: (vector: FieldVector) => FieldVector;
  /** Gives the sum of a vector's elements, which is 0 if it is empty. */
  readonly sum: (vector: FieldVector) => bigint;
  /**
   * Gives the dot product Σ a[i]·b[i].
   * @throws `INVALID_ARGUMENT` if the vectors differ in length.
   */
  readonly dot: (a: FieldVector, b: FieldVector) => bigint;
  /** Gives a polynomial's value at each of the points. Its coefficients start with the constant term. */
  readonly evaluate: (coefficients: FieldVector, points: FieldVector) => FieldVector;

  /**
   * Gives an element whose multiplicative order is n, for use with `ntt`. The same n always gives the same root.
   * @throws `INVALID_ARGUMENT` unless n is a power of two that divides `order` − 1.
   */
  readonly rootOfUnity: (n: number) => bigint;
  /**
   * Gives the number-theoretic transform: the values at 1, root, root² and so on of the polynomial whose coefficients
   * are in the vector. Both vectors are in natural order. It takes n·log n steps for n elements.
   * @param root An element whose order is the vector's length, such as `rootOfUnity(vector.length)`.
   * @throws `INVALID_ARGUMENT` if the length is not a power of two that divides `order` − 1, or `root` has another
   *   order.
   */
  readonly ntt: (vector: FieldVector, root: bigint) => FieldVector;
  /**
   * Undoes `ntt`: given a polynomial's values and the same root, it gives the coefficients.
   * @throws `INVALID_ARGUMENT`, as `ntt` does.
   */
  readonly intt: (vector: FieldVector, root: bigint) => FieldVector;
}

function spaceOf(definition: FieldDefinition, kernel: Kernel): VectorSpace {
  const { lanes, elementBytes: blockBytes, laneBytes } = activate(kernel);
  const width = byteLength(orderOf(definition) - 1n);
  return { identity: fieldIdentity(definition), width, kernel, lanes, blockBytes, laneBytes };
}

function requireOneLength(a: Operand, b: Operand): void {
  if (typeof a === 'bigint' || typeof b === 'bigint' || a.length === b.length) return;
  const message = `a has ${a.length} elements and b has ${b.length}. They must be the same length.`;
  throw new FieldcurveError('INVALID_ARGUMENT', message);
}

export function vectorCalls(definition: FieldDefinition, kernel: () => Kernel, calls: ElementCalls): VectorCalls {
  const order = orderOf(definition);
  const space = once(() => spaceOf(definition, kernel()));

  /** The vector's blocks, laid out again if it comes from the same field on another kernel. */
  function blocksOf(value: unknown, name: string, expected = 'a vector from pack()'): Blocks {
    const blocks = FieldVector.blocksOf(value);
    if (!blocks) throw wrongType(name, expected, value);
    const own = space();
    if (blocks.space === own) return blocks;
    if (blocks.space.identity !== own.identity) {
      throw new FieldcurveError('FIELD_MISMATCH', `${name} is a vector of another field.`);
    }
    return blocks.space.kernel.wasm === own.kernel.wasm
      ? { ...blocks, space: own }
      : packBytes(own, unpackBytes(blocks));
  }

  const operand = (value: unknown, name: string): Operand =>
    typeof value === 'bigint'
      ? requireElement(value, order, name)
      : blocksOf(value, name, 'a vector from pack() or a bigint');

  const elementwise = (operation: Combination) => (a: unknown, b: unknown) => {
    const [left, right] = [operand(a, 'a'), operand(b, 'b')];
    if (typeof left === 'bigint' && typeof right === 'bigint') {
      throw wrongType('a or b', 'a vector from pack()', b, ' For two single elements, use add, sub or mul.');
    }
    requireOneLength(left, right);
    return new FieldVector(combine(operation, left, right));
  };

  function transformable(vector: unknown, root: unknown): [Blocks, bigint] {
    const blocks = blocksOf(vector, 'vector');
    const { length } = blocks;
    requireTransformLength(length, order, "The vector's length");
    const element = requireElement(root, order, 'root');
    if (hasOrder(calls, element, length)) return [blocks, element];
    const message = `root must have order ${length}, the vector's length, and does not. rootOfUnity(${length}) gives one.`;
    throw new FieldcurveError('INVALID_ARGUMENT', message);
  }

  return {
    pack(elements) {
      // The elements are copied first, because a getter must not run while the module's memory holds part of a vector.
      const [given, checked] = [requireArray(elements, 'elements'), [] as bigint[]];
      for (let i = 0, { length } = given; i < length; i++) {
        const value = given[i];
        checked.push(isElement(value, order) ? value : requireElement(value, order, `elements[${i}]`));
      }
      return new FieldVector(pack(space(), checked));
    },
    unpack: (vector) => unpack(blocksOf(vector, 'vector')),
    packBytes(input) {
      const [bytes, { width }] = [requireBytes(input, 'bytes'), space()];
      if (bytes.length % width !== 0) {
        const message = `bytes has length ${bytes.length}, which is no multiple of an element's ${width}.`;
        throw new FieldcurveError('INVALID_ELEMENT', message);
      }
      requireWithinLimit(bytes.length / width, 'bytes holds');
      return new FieldVector(packBytes(space(), bytes));
    },
    unpackBytes: (vector) => unpackBytes(blocksOf(vector, 'vector')),
    concat(...vectors) {
      const total = vectors.reduce((length, vector) => length + (FieldVector.blocksOf(vector)?.length ?? 0), 0);
      requireWithinLimit(total, 'The vectors together have');
      const parts = vectors.map((vector, i) => blocksOf(vector, `vectors[${i}]`));
      return new FieldVector(concat(space(), parts));
    },
    powers(x, length) {
      requireElement(x, order, 'x');
      requireWithinLimit(requireWhole(length, 'length'), 'length asks for');
      return new FieldVector(powers(calls, space(), x, length));
    },
    addMany: elementwise('vector_add'),
    subMany: elementwise('vector_sub'),
    mulMany: elementwise('vector_mul'),
    invMany: (vector) => new FieldVector(invert(blocksOf(vector, 'vector'))),
    sum: (vector) => sum(calls, blocksOf(vector, 'vector')),
    dot(a, b) {
      const [left, right] = [blocksOf(a, 'a'), blocksOf(b, 'b')];
      requireOneLength(left, right);
      return sum(calls, left, right);
    },
    evaluate: (coefficients, points) =>
      new FieldVector(evaluate(calls, blocksOf(coefficients, 'coefficients'), blocksOf(points, 'points'))),
    rootOfUnity(n) {
      requireTransformLength(requireWhole(n, 'n', 1), order, 'n');
      return rootOfUnity(calls, definition, order, n);
    },
    ntt: (vector, root) => new FieldVector(ntt(calls, ...transformable(vector, root))),
    intt: (vector, root) => new FieldVector(inverseNtt(calls, definition, ...transformable(vector, root))),
  };
}
