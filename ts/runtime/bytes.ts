import { FieldcurveError, wrongType } from './error.js';

/**
 * Bytes as a call takes them: a `Uint8Array`, `Buffer`, `DataView` or `ArrayBuffer`, from any realm. A string or a
 * `Proxy` throws `INVALID_TYPE`, so decode or unwrap it first.
 */
export type Bytes = Uint8Array | DataView | ArrayBuffer;

/** Bytes as a call gives them: a fresh array that shares its memory with nothing. */
export type Output = Uint8Array<ArrayBuffer>;

/** A built-in getter, which reads the value's own internal slot whatever its class or members say. */
function builtIn(prototype: object, name: string | symbol): (value: unknown) => unknown {
  const { get } = Object.getOwnPropertyDescriptor(prototype, name) as { get: (this: unknown) => unknown };
  return (value) => get.call(value);
}

/** Gives a function that makes a plain `Uint8Array` over the memory of any view with this prototype. */
function viewerOf(prototype: object): (view: ArrayBufferView) => Uint8Array {
  const [buffer, offset, length] = ['buffer', 'byteOffset', 'byteLength'].map((name) => builtIn(prototype, name));
  return (view) => new Uint8Array(buffer(view) as ArrayBuffer, offset(view) as number, length(view) as number);
}

const TYPED_ARRAY = /* @__PURE__ */ Object.getPrototypeOf(Uint8Array.prototype) as object;
const typedArrayName = /* @__PURE__ */ builtIn(TYPED_ARRAY, Symbol.toStringTag);
const viewTypedArray = /* @__PURE__ */ viewerOf(TYPED_ARRAY);
const viewDataView = /* @__PURE__ */ viewerOf(DataView.prototype);

/** Only a real buffer has a byteLength slot. `new Uint8Array` would take a proxy or a look-alike for an empty list. */
function isBuffer(value: unknown): value is ArrayBuffer {
  if (typeof value !== 'object' || value === null) return false;
  return [ArrayBuffer, globalThis.SharedArrayBuffer].some((kind) => {
    try {
      return builtIn(kind.prototype, 'byteLength')(value) !== undefined;
    } catch {
      return false;
    }
  });
}

/**
 * Gives a plain view of the same memory, or `undefined` when `value` is not bytes. Neither making nor using the view
 * runs any of the caller's code. A getter of the caller's can still change the bytes, so `slice()` any view that must
 * outlast the reading of another member.
 */
export function viewBytes(value: unknown): Uint8Array | undefined {
  if (!ArrayBuffer.isView(value)) return isBuffer(value) ? new Uint8Array(value) : undefined;
  // Asking a short array for its buffer makes the engine allocate one, so a plain array is returned as it is.
  if (Object.getPrototypeOf(value) === Uint8Array.prototype) return value as Uint8Array;
  const name = typedArrayName(value);
  if (name === undefined) return viewDataView(value);
  return name === 'Uint8Array' ? viewTypedArray(value) : undefined;
}

function hintFor(value: unknown): string {
  if (typeof value === 'string') return ' Decode hex or base64 first, or encode text with TextEncoder.';
  const object = Object(value) as object;
  if ('arrayBuffer' in object) return ' Read a Blob or a Response first, with await value.arrayBuffer().';
  if ('getReader' in object || Symbol.asyncIterator in object) {
    return ' Read a stream to its end first, as with await new Response(stream).arrayBuffer().';
  }
  if (!(value instanceof ArrayBuffer || value instanceof Uint8Array || value instanceof DataView)) return '';
  return ' It is a Proxy or an imitation of bytes, as reactive stores make: pass the raw value.';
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
  throw wrongType(name, 'bytes (a Uint8Array, Buffer, DataView or ArrayBuffer)', value, hintFor(value));
}

export function toHex(bytes: Uint8Array): string {
  let hex = '';
  for (const byte of bytes) hex += (byte + 256).toString(16).slice(1);
  return hex;
}

/** The value of a hex digit of either case, from its character's code. */
const digitAt = (hex: string, i: number): number => (hex.charCodeAt(i) & 15) + 9 * (hex.charCodeAt(i) >> 6);

function decodeDigits(hex: string, length: number): Output {
  const bytes = new Uint8Array(length);
  for (let i = 0; i < length; i++) bytes[i] = (digitAt(hex, 2 * i) << 4) | digitAt(hex, 2 * i + 1);
  return bytes;
}

/** Decodes pairs of hex digits, or gives `undefined`. The text may be a secret, so no digit decides a branch. */
export function fromHex(text: string): Output | undefined {
  let faults = -(text.length % 2);
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    const letter = (text.charCodeAt(i) | 32) - 97;
    // Each side is negative when its value is out of range.
    faults |= (digit | (9 - digit)) & (letter | (5 - letter));
  }
  return faults < 0 ? undefined : decodeDigits(text, text.length / 2);
}

export const isAscii = (text: string): boolean => !/\P{ASCII}/u.test(text);

/** This avoids TextEncoder, which worklets and Jest's jsdom lack. */
export const asciiBytes = (text: string): Output => Uint8Array.from(text, (character) => character.charCodeAt(0));

/** A buffer for converting bigints, kept zero between calls. Its 64-bit words are nine times as fast as hex. */
const scratch = /* @__PURE__ */ new Uint8Array(128);
const scratchWords = /* @__PURE__ */ (() => new DataView(scratch.buffer))();

/** Big-endian. Variable time. */
export function bytesToBigint(bytes: Uint8Array): bigint {
  // The shifts below are quadratic in the length.
  if (bytes.length > scratch.length) return BigInt(`0x${toHex(bytes)}`);
  const start = scratch.length - bytes.length;
  scratch.set(bytes, start);
  let value = 0n;
  for (let i = start - (start % 8); i < scratch.length; i += 8) value = (value << 64n) | scratchWords.getBigUint64(i);
  scratch.fill(0);
  return value;
}

/** Big-endian, `length` bytes wide, for 0 ≤ value < 256^length. Variable time. */
export function bigintToBytes(value: bigint, length: number): Output {
  if (length > scratch.length) return decodeDigits(value.toString(16).padStart(2 * length, '0'), length);
  const start = scratch.length - length;
  for (let end = scratch.length; end > start; end -= 8, value >>= 64n) scratchWords.setBigUint64(end - 8, value);
  const bytes = scratch.slice(start);
  scratch.fill(0);
  return bytes;
}

export function concatBytes(...parts: readonly ArrayLike<number>[]): Output {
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

/** The bytes may be a secret, so none decides a branch by itself. */
export const isAllZero = (bytes: Uint8Array): boolean => bytes.reduce((bits, byte) => bits | byte, 0) === 0;
