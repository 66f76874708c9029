// Arithmetic modulo n on secrets.
import { requireBigint } from '../../runtime/arguments.js';
import { ScalarOperation, Status } from '../../runtime/binding.js';
import { isAllZero, requireBytes, type Output } from '../../runtime/bytes.js';
import { FieldcurveError } from '../../runtime/error.js';
import type { ScalarCalls } from '../group-calls.js';
import type { Group } from '../group.js';
import { newSecret } from '../raw-keys.js';
import { requireScalar, scalarFrom, scalarOutOfRange } from '../scalar.js';

const MAX_REDUCED_BYTES = 128;

function applyOperation(group: Group, operation: number, ...operands: unknown[]): Output {
  const values = operands.map((operand, i) => requireScalar(group, operand, 'ab'[i]));
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(values[0]);
    instance.slots.secondSecret.set(values[values.length - 1]);
    const status = instance.call.apply_scalar_operation(operation);
    if (status === Status.ok) return instance.slots.result.slice(0, group.scalarBytes);
    if (status === Status.identity) throw new FieldcurveError('DIVISION_BY_ZERO', 'a is 0, which has no inverse.');
    throw scalarOutOfRange(group, status > Status.secondArgument ? 'b' : 'a');
  });
}

function equals(group: Group, a: unknown, b: unknown): boolean {
  const difference = applyOperation(group, ScalarOperation.sub, a, b);
  const isEqual = isAllZero(difference);
  difference.fill(0);
  return isEqual;
}

export function requireReducible(value: unknown): Uint8Array {
  const bytes = requireBytes(value, 'bytes');
  if (bytes.length <= MAX_REDUCED_BYTES) return bytes;
  throw new FieldcurveError('LIMIT_EXCEEDED', `bytes has length ${bytes.length}, and reduce takes at most 128.`);
}

function reduce(group: Group, bytes: Uint8Array): Output {
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(bytes);
    instance.call.reduce_scalar(bytes.length, Number(group.isLittleEndian));
    return instance.slots.result.slice(0, group.scalarBytes);
  });
}

export const scalarCalls = (group: Group): ScalarCalls =>
  Object.freeze<ScalarCalls>({
    add: (a, b) => applyOperation(group, ScalarOperation.add, a, b),
    sub: (a, b) => applyOperation(group, ScalarOperation.sub, a, b),
    mul: (a, b) => applyOperation(group, ScalarOperation.mul, a, b),
    neg: (a) => applyOperation(group, ScalarOperation.neg, a),
    inv: (a) => applyOperation(group, ScalarOperation.inv, a),
    reduce: (bytes) => reduce(group, requireReducible(bytes)),
    equals: (a, b) => equals(group, a, b),
    random: () => newSecret(group),
    from: (value) => scalarFrom(group, requireBigint(value, 'value')),
  });
