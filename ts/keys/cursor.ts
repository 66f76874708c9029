// Reads a binary layout from left to right.
import { damaged } from './errors.js';

export interface Cursor {
  readonly take: (length: number) => Uint8Array;
  /** Big-endian, and exact below 2^53. */
  readonly number: (length: number) => number;
  /** Throws if any bytes are left, other than line ends or NULs that an editor or a C program may have added. */
  readonly finish: () => void;
}

export function cursor(bytes: Uint8Array, layout: string): Cursor {
  let at = 0;
  function take(length: number): Uint8Array {
    if (!(at + length <= bytes.length)) throw damaged(`its ${layout} is cut off, or has a wrong length`);
    return bytes.subarray(at, (at += length));
  }
  return {
    take,
    number: (length) => take(length).reduce((sum, digit) => sum * 256 + digit, 0),
    finish() {
      if (bytes.subarray(at).some((byte) => ![0, 10, 13].includes(byte)))
        throw damaged(`its ${layout} has extra bytes at its end`);
    },
  };
}
