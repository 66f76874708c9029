import { FieldcurveError, wrongType } from './error.js';

/** A `Uint8Array`, `Buffer`, `DataView` or `ArrayBuffer`, from any realm. */
export type Bytes = Uint8Array | DataView | ArrayBuffer;

/** A built-in getter, which reads the value's own internal slot whatever its class or members say. */
function builtIn(prototype: object, name: string | symbol): (value: unknown) => unknown {
  const { get } = Object.getOwnPropertyDescriptor(prototype, name) as { get: (this: unknown) => unknown };
  return (value) => get.call(value);
}

/** Makes plain views of what a kind of view covers. */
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
 * A plain view of the same memory, or `undefined` when `value` is not bytes. Neither making nor using it runs any of the
 * caller's code. But that code can change the bytes, so whatever is kept while a getter runs has to be a `slice()`.
 */
export function viewBytes(value: unknown): Uint8Array | undefined {
  if (!ArrayBuffer.isView(value)) return isBuffer(value) ? new Uint8Array(value) : undefined;
  // Asking a short array for its buffer makes the engine allocate one, so a plain array stands for itself.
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

/** Throws for anything but base64, which needs no padding. Variable time. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = characters.charCodeAt(i);
  return bytes;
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
