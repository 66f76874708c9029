// Single elements, as bigints. Converting one for a kernel costs about as much as a product in BigInt, so a kernel gets
// only the work that costs more than that.
import { requireBigint } from '../runtime/arguments.js';
import type { CallsOf } from '../runtime/binding.js';
import { FieldcurveError } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { mod, modPow } from '../runtime/integers.js';
import { orderOf, type FieldDefinition } from './definition.js';
import { activate, type Kernel } from './kernel.js';

export type FieldCalls = CallsOf<'vector' | 'vector_bytes' | 'polynomial'>;
export type FieldInstance = Instance<FieldCalls>;

/** A field's arithmetic on single elements. */
export interface ElementCalls {
  /** Gives a + b in the field, in variable time. */
  readonly add: (a: bigint, b: bigint) => bigint;
  /** Gives a − b in the field, in variable time. */
  readonly sub: (a: bigint, b: bigint) => bigint;
  /** Gives −a in the field, in variable time. */
  readonly neg: (a: bigint) => bigint;
  /** Gives a·b in the field, in variable time. */
  readonly mul: (a: bigint, b: bigint) => bigint;
  /** Gives a² in the field, in variable time. */
  readonly sqr: (a: bigint) => bigint;
  /**
   * Gives 1 / a in the field, in variable time.
   * @throws `DIVISION_BY_ZERO` if a is 0.
   */
  readonly inv: (a: bigint) => bigint;
  /**
   * Gives a / b in the field, in variable time.
   * @throws `DIVISION_BY_ZERO` if b is 0.
   */
  readonly div: (a: bigint, b: bigint) => bigint;
  /**
   * Raises a to any integer power, in variable time. 0⁰ is 1.
   * @throws `DIVISION_BY_ZERO` if a is 0 and the exponent is negative.
   */
  readonly pow: (a: bigint, exponent: bigint) => bigint;
  /** Gives a square root of a, which may be either one, or `undefined` if there is none. It takes variable time. */
  readonly sqrt: (a: bigint) => bigint | undefined;
}

export const isElement = (value: unknown, order: bigint): value is bigint =>
  typeof value === 'bigint' && value >= 0n && value < order;

export function requireElement(value: unknown, order: bigint, name: string): bigint {
  if (isElement(value, order)) return value;
  const fault = requireBigint(value, name) < 0n ? 'negative' : "not below the field's order";
  throw new FieldcurveError('INVALID_ELEMENT', `${name} is ${fault}. An element is from 0 to order − 1.`);
}

export const divisionByZero = (name: string): FieldcurveError =>
  new FieldcurveError('DIVISION_BY_ZERO', `${name} is 0, which has no inverse.`);

/** Works on the elements at `a` and `b`, leaving its result at `a`. `spare` has room for a number or an element. */
export type Operation = (instance: FieldInstance, a: number, b: number, spare: number) => unknown;

export function evaluate(kernel: Kernel, operation: Operation, ...operands: bigint[]): bigint {
  const instance = activate<FieldCalls>(kernel);
  const { call, io, elementBytes } = instance;
  const spare = io + 2 * elementBytes;
  operands.forEach((operand, i) => {
    instance.writeNumber(spare, operand);
    call.vector_pack(io + i * elementBytes, spare, 1);
  });
  operation(instance, io, io + elementBytes, spare);
  call.vector_unpack(spare, io, 1);
  return instance.readNumber(spare);
}

const add: Operation = ({ call }, a, b) => call.vector_add(a, a, b, 1);
const subtract: Operation = ({ call }, a, b) => call.vector_sub(a, a, b, 1);
const multiply: Operation = ({ call }, a, b) => call.vector_mul(a, a, b, 1);
const square: Operation = ({ call }, a) => call.element_square(a);

export const divide: Operation = ({ call }, a, b, spare) => {
  call.vector_invert_var(spare, b, 1);
  call.vector_mul(a, a, spare, 1);
};

/** The exponent must fit the module's C type `number`. */
const power =
  (exponent: bigint): Operation =>
  (instance, a, _, spare) => {
    instance.writeNumber(spare, exponent);
    instance.call.element_power_var(a, spare);
  };

type RingCalls = Pick<ElementCalls, 'add' | 'sub' | 'neg' | 'mul' | 'sqr'>;

const ringModulo = (p: bigint): RingCalls => ({
  add(a, b) {
    const sum = requireElement(a, p, 'a') + requireElement(b, p, 'b');
    return sum < p ? sum : sum - p;
  },
  sub(a, b) {
    const difference = requireElement(a, p, 'a') - requireElement(b, p, 'b');
    return difference < 0n ? difference + p : difference;
  },
  neg: (a) => (requireElement(a, p, 'a') === 0n ? a : p - a),
  mul: (a, b) => (requireElement(a, p, 'a') * requireElement(b, p, 'b')) % p,
  sqr: (a) => (requireElement(a, p, 'a') * a) % p,
});

function ringOfPolynomials(isBinary: boolean, order: bigint, kernel: () => Kernel): RingCalls {
  const checked = (value: unknown, name: string): bigint => requireElement(value, order, name);
  const onTwo = (operation: Operation) => (a: bigint, b: bigint) =>
    evaluate(kernel(), operation, checked(a, 'a'), checked(b, 'b'));
  const xor = (a: bigint, b: bigint): bigint => checked(a, 'a') ^ checked(b, 'b');
  return {
    add: isBinary ? xor : onTwo(add),
    sub: isBinary ? xor : onTwo(subtract),
    neg: (a) => (isBinary ? checked(a, 'a') : evaluate(kernel(), subtract, 0n, checked(a, 'a'))),
    mul: onTwo(multiply),
    sqr: (a) => evaluate(kernel(), square, checked(a, 'a')),
  };
}

/** In a prime field, a smaller power takes too few products to repay its conversions. */
const LEAST_KERNEL_EXPONENT = 18n;

export function elementCalls(definition: FieldDefinition, kernel: () => Kernel): ElementCalls {
  const { kind } = definition;
  const order = orderOf(definition);
  const checked = (value: unknown, name: string): bigint => requireElement(value, order, name);
  const divisor = (value: unknown, name: string): bigint => {
    if (value === 0n) throw divisionByZero(name);
    return checked(value, name);
  };
  return {
    ...(kind === 'prime' ? ringModulo(order) : ringOfPolynomials(kind === 'binary', order, kernel)),
    inv: (a) => evaluate(kernel(), divide, 1n, divisor(a, 'a')),
    div: (a, b) => evaluate(kernel(), divide, checked(a, 'a'), divisor(b, 'b')),
    pow(a, exponent) {
      const base = requireBigint(exponent, 'exponent') < 0n ? divisor(a, 'a') : checked(a, 'a');
      if (base === 0n && exponent > 0n) return 0n;
      const reduced = mod(exponent, order - 1n);
      if (kind === 'prime' && reduced < LEAST_KERNEL_EXPONENT) return modPow(base, reduced, order);
      return evaluate(kernel(), power(reduced), base);
    },
    sqrt(a) {
      let isSquare = 0;
      const root = evaluate(kernel(), ({ call }, at) => (isSquare = call.element_root_var(at)), checked(a, 'a'));
      return isSquare ? root : undefined;
    },
  };
}
