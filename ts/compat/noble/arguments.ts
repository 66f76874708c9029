// Arguments as noble takes them. A wrong type is a TypeError and a wrong value a RangeError; neither shows the value.
import { asciiBytes, fromHex, isAscii, type Output } from '../../runtime/bytes.js';
import { FieldcurveError, typeOf, type ErrorCode } from '../../runtime/error.js';
import { isUint8Array } from '../common.js';

export const wrongType = (name: string, expected: string, value: unknown): TypeError =>
  new TypeError(`${name} must be ${expected}, but is ${typeOf(value)}.`);

/** Of one of `lengths`, if any are given. */
export function requireUint8Array(value: unknown, name: string, ...lengths: number[]): Uint8Array {
  if (!isUint8Array(value)) throw wrongType(name, 'a Uint8Array', value);
  if (lengths.length === 0 || lengths.includes(value.length)) return value;
  throw new RangeError(`${name} has ${value.length} bytes, not ${lengths.join(' or ')}.`);
}

export const optionalUint8Array = (value: unknown, name: string, ...lengths: number[]): Uint8Array | undefined =>
  value === undefined ? undefined : requireUint8Array(value, name, ...lengths);

export function requireHex(value: unknown): Output {
  if (typeof value !== 'string') throw wrongType('hex', 'a string', value);
  const bytes = fromHex(value);
  if (bytes) return bytes;
  throw new RangeError('hex must be pairs of hex digits, with no 0x.');
}

export function requireAscii(text: string, name: string): Output {
  if (!isAscii(text)) throw new RangeError(`${name} must be ASCII.`);
  return asciiBytes(text);
}

export function requireFlag(value: unknown, name: string): boolean {
  if (typeof value === 'boolean') return value;
  throw wrongType(name, 'a boolean', value);
}

export const optionalFlag = (value: unknown, name: string): boolean | undefined =>
  value === undefined ? undefined : requireFlag(value, name);

export function requireBigint(value: unknown, name: string): bigint {
  if (typeof value === 'bigint') return value;
  throw wrongType(name, 'a bigint', value);
}

/** From `least` to just below `bound`. */
export function requireInRange(given: unknown, name: string, least: bigint, bound: bigint): bigint {
  const value = requireBigint(given, name);
  if (value >= least && value < bound) return value;
  throw new RangeError(`${name} must be at least ${least}, and below 0x${bound.toString(16)}.`);
}

/** Reads one option as noble does. Unknown options are ignored, and so is anything added to `Object.prototype`. */
export function option(options: unknown, name: string): unknown {
  if (options === undefined) return undefined;
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw wrongType('options', 'a plain object', options);
  }
  const given = options as Record<string, unknown>;
  if (Object.hasOwn(given, name)) return given[name];
  if (name in given && !(name in {}))
    throw new TypeError(`options must have ${name} as its own member, not inherit it.`);
  return undefined;
}

const BAD_VALUES: readonly ErrorCode[] = ['INVALID_SECRET_KEY', 'INVALID_PUBLIC_KEY', 'INVALID_SIGNATURE'];

/**
 * Turns the library's errors for a bad key or signature into `RangeError`s, as noble throws. A fault of the platform
 * stays a `FieldcurveError`.
 */
export function withRangeErrors<Result>(call: () => Result): Result {
  try {
    return call();
  } catch (cause) {
    if (cause instanceof FieldcurveError && BAD_VALUES.includes(cause.code)) {
      throw new RangeError(cause.message, { cause });
    }
    throw cause;
  }
}
