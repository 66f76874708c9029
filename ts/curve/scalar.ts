// A scalar as an argument: bytes as wide as n, in the group's byte order. The module checks its range.
import { requireBigint } from '../runtime/arguments.js';
import { bigintToBytes, requireBytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { mod } from '../runtime/integers.js';
import type { Group } from './group.js';

const badScalar = (group: Group, fault: string): FieldcurveError =>
  new FieldcurveError('INVALID_SECRET_KEY', `${fault} on ${group.description.name}. Use scalars.reduce.`);

export const scalarOutOfRange = (group: Group, name: string): FieldcurveError =>
  badScalar(group, `${name} is not below n${group.isLittleEndian ? ', read as little-endian,' : ''}`);

export function requireScalar(group: Group, value: unknown, name: string): Uint8Array {
  const bytes = requireBytes(value, name);
  if (bytes.length === group.scalarBytes) return bytes;
  throw badScalar(group, `${name} has ${bytes.length} bytes, but a scalar has ${group.scalarBytes}`);
}

export const requireMultiplier = (group: Group, value: unknown, name: string): Uint8Array | bigint =>
  typeof value === 'bigint' || typeof value === 'number'
    ? requireBigint(value, name)
    : requireScalar(group, value, name);

export const isReduced = (group: Group, value: bigint): boolean => value >= 0n && value < group.description.params.n;

/** Reduces an integer modulo n and encodes it as a scalar, in variable time. */
export function scalarFrom(group: Group, value: bigint): Output {
  const reduced = isReduced(group, value) ? value : mod(value, group.description.params.n);
  const bytes = bigintToBytes(reduced, group.scalarBytes);
  return group.isLittleEndian ? bytes.reverse() : bytes;
}
