import { FieldcurveError, wrongType } from './error.js';

/** A `Uint8Array`, `Buffer`, `DataView` or `ArrayBuffer`, from any realm. */
export type Bytes = Uint8Array | DataView | ArrayBuffer;

const tagOf = (value: unknown): string => Object.prototype.toString.call(value).slice(8, -1);

/** A view of the same memory, or `undefined` when `value` is not bytes. `instanceof` alone fails across realms. */
export function viewBytes(value: unknown): Uint8Array | undefined {
  if (ArrayBuffer.isView(value)) {
    if (value instanceof Uint8Array) return value;
    if (!/^(Uint8Array|DataView)$/.test(tagOf(value))) return undefined;
    return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  }
  return /^(Shared)?ArrayBuffer$/.test(tagOf(value)) ? new Uint8Array(value as ArrayBuffer) : undefined;
}

export function requireBytes(value: unknown, name: string): Uint8Array {
  let bytes: Uint8Array | undefined;
  try {
    bytes = viewBytes(value);
    // A detached buffer passes for an empty one until it is read.
    if (bytes?.length === 0) bytes.fill(0);
  } catch (cause) {
    throw new FieldcurveError('INVALID_TYPE', `${name} is detached: its buffer was transferred elsewhere.`, { cause });
  }
  if (bytes) return bytes;
  const hint = typeof value === 'string' ? ' Decode hex or base64 first, or encode text with TextEncoder.' : '';
  throw wrongType(name, 'bytes (a Uint8Array, Buffer, DataView or ArrayBuffer)', value, hint);
}

export function toHex(bytes: Uint8Array): string {
  let hex = '';
  for (const byte of bytes) hex += (byte + 256).toString(16).slice(1);
  return hex;
}

/** Big-endian. Variable time. */
export function bytesToBigint(bytes: Uint8Array): bigint {
  return BigInt(`0x0${toHex(bytes)}`);
}

/** Big-endian, `length` bytes wide, for 0 ≤ value < 256^length. Variable time. */
export function bigintToBytes(value: bigint, length: number): Uint8Array<ArrayBuffer> {
  const hex = value.toString(16).padStart(2 * length, '0');
  const bytes = new Uint8Array(length);
  for (let i = 0; i < length; i++) bytes[i] = parseInt(hex.slice(2 * i, 2 * i + 2), 16);
  return bytes;
}

export function concatBytes(...parts: readonly ArrayLike<number>[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Variable time. */
export function equalBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, i) => byte === b[i]);
}
