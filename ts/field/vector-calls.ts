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
  (a: FieldVector, b: FieldVector | bigint): FieldVector;
  (a: FieldVector | bigint, b: FieldVector): FieldVector;
}

export interface VectorCalls {
  readonly pack: (elements: readonly bigint[]) => FieldVector;
  readonly unpack: (vector: FieldVector) => bigint[];
  /** From elements side by side, each as `toBytes` writes it. */
  readonly packBytes: (bytes: Bytes) => FieldVector;
  readonly unpackBytes: (vector: FieldVector) => Output;
  readonly concat: (...vectors: readonly FieldVector[]) => FieldVector;
  /** 1, x, x² and so on. */
  readonly powers: (x: bigint, length: number) => FieldVector;

  readonly addMany: ElementwiseCall;
  readonly subMany: ElementwiseCall;
  readonly mulMany: ElementwiseCall;
  /** Throws `DIVISION_BY_ZERO`, with its index, for the first element that is 0. */
  readonly invMany: (vector: FieldVector) => FieldVector;
  readonly sum: (vector: FieldVector) => bigint;
  /** The sum of the products of two vectors of one length. */
  readonly dot: (a: FieldVector, b: FieldVector) => bigint;
  /** A polynomial's value at each point. Its constant term comes first. */
  readonly evaluate: (coefficients: FieldVector, points: FieldVector) => FieldVector;

  /** An element whose order is n, a power of two. Throws if the field has none. */
  readonly rootOfUnity: (n: number) => bigint;
  /** A polynomial's values at 1, root, root² and so on. The order of `root` must be the vector's length. */
  readonly ntt: (vector: FieldVector, root: bigint) => FieldVector;
  /** Undoes `ntt`, given the same root. */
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
      // A copy, since the caller's getters must not run while the module holds a run.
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
