// Readers for the arguments that every version of noble treats alike. Each returns `undefined` for anything else, which
// leaves the call to noble.
import { fromHex } from '../../runtime/bytes.js';
import type { Front } from './front.js';

/** A Uint8Array that is not a proxy and is from this realm, since noble 1.2 accepts no others. */
export const isPlainBytes = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && value instanceof Uint8Array;

/** Bytes, or in noble 1 their hex. */
export function bytesOf({ dialect }: Front, value: unknown, length?: number): Uint8Array | undefined {
  if (isPlainBytes(value)) return value.length === (length ?? value.length) ? value : undefined;
  const isHex = dialect.isNoble1 && typeof value === 'string' && (length === undefined || value.length === 2 * length);
  return isHex ? fromHex(value) : undefined;
}

export const secretOf = (front: Front, value: unknown): Uint8Array | undefined =>
  bytesOf(front, value, front.group.scalarBytes);

/** A SEC 1 point. The oldest versions refuse a compressed x of 0, which some curves have. */
export function sec1KeyOf(front: Front, value: unknown, length?: number): Uint8Array | undefined {
  const key = bytesOf(front, value, length);
  return key?.some((byte, i) => i > 0 && byte > 0) ? key : undefined;
}

/** In 1…n−1. */
export const isScalar = ({ group }: Front, value: unknown): value is bigint =>
  typeof value === 'bigint' && value > 0n && value < group.description.params.n;

export const isOptionalFlag = (value: unknown): value is boolean | undefined =>
  value === undefined || typeof value === 'boolean';

export type Options = Partial<Record<string, unknown>>;

export const isPlainObject = (value: unknown): value is Options =>
  typeof value === 'object' &&
  value !== null &&
  [Object.prototype, null].includes(Object.getPrototypeOf(value) as object);

/** A plain object with no member outside `names`. */
export function optionsOf(value: unknown, names: readonly string[]): Options | undefined {
  if (value === undefined) return {};
  return isPlainObject(value) && Object.getOwnPropertyNames(value).every((name) => names.includes(name))
    ? value
    : undefined;
}
