// The members that the two searches share.
import { MAX_FIELD_BITS } from '../field/definition.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';

export function requireWhole(value: unknown, name: string, least: number, most: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const code = value > most ? 'LIMIT_EXCEEDED' : 'INVALID_ARGUMENT';
  throw new FieldcurveError(code, `${name} must be a whole number from ${least} to ${most}.`);
}

export function requireRange(given: { minBits?: unknown; maxBits?: unknown }, least: number): [number, number] {
  const minBits = requireWhole(given.minBits, 'minBits', least, MAX_FIELD_BITS);
  const maxBits = requireWhole(given.maxBits, 'maxBits', least, MAX_FIELD_BITS);
  if (minBits > maxBits) throw new FieldcurveError('INVALID_ARGUMENT', 'minBits must not be above maxBits.');
  return [minBits, maxBits];
}

export const requireLimit = (limit: unknown = 100): number => requireWhole(limit, 'limit', 1, 1000);
