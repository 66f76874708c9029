// What the stand-ins for other JavaScript libraries share.
import { FieldcurveError, type ErrorCode } from '../runtime/error.js';

/** From any realm. A `Buffer` is one. */
export const isUint8Array = (value: unknown): value is Uint8Array =>
  ArrayBuffer.isView(value) && Reflect.get(value, Symbol.toStringTag) === 'Uint8Array';

export const isBytes = (value: unknown, ...lengths: number[]): value is Uint8Array =>
  isUint8Array(value) && lengths.includes(value.byteLength);

/** Gives `null` where the library throws this code. */
export function unless<Result>(code: ErrorCode, action: () => Result): Result | null {
  try {
    return action();
  } catch (error) {
    if (error instanceof FieldcurveError && error.code === code) return null;
    throw error;
  }
}
