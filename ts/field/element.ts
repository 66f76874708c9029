// Single elements, as bigints. Converting one costs more than multiplying it, so these are for convenience.
import { requireBigint } from '../runtime/arguments.js';
import type { CallsOf } from '../runtime/binding.js';
import { FieldcurveError } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { activate, type Kernel } from './kernel.js';

export type FieldCalls = CallsOf<'vector'>;
export type FieldInstance = Instance<FieldCalls>;

export function requireElement(value: unknown, order: bigint, name: string): bigint {
  const element = requireBigint(value, name);
  if (element >= 0n && element < order) return element;
  const fault = element < 0n ? 'negative' : "not below the field's order";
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

export const add: Operation = ({ call }, a, b) => call.vector_add(a, a, b, 1);
export const subtract: Operation = ({ call }, a, b) => call.vector_sub(a, a, b, 1);
export const multiply: Operation = ({ call }, a, b) => call.vector_mul(a, a, b, 1);
export const square: Operation = ({ call }, a) => call.element_square(a);

export const divide: Operation = ({ call }, a, b, spare) => {
  call.vector_invert_var(spare, b, 1);
  call.vector_mul(a, a, spare, 1);
};

/** For an exponent that fits a number. */
export const power =
  (exponent: bigint): Operation =>
  (instance, a, _, spare) => {
    instance.writeNumber(spare, exponent);
    instance.call.element_power_var(a, spare);
  };

export function squareRoot(kernel: Kernel, element: bigint): bigint | undefined {
  let isSquare = 0;
  const root = evaluate(kernel, ({ call }, a) => (isSquare = call.element_root_var(a)), element);
  return isSquare ? root : undefined;
}
