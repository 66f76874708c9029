// Checks arguments as tiny-secp256k1 does. Its callers match on error messages, so each error is a TypeError with the
// same text.
import type { Point } from '../../curve/curve.js';
import { secp256k1 } from '../../curves/secp256k1.js';
import { bytesToBigint, concatBytes } from '../../runtime/bytes.js';
import { isBytes, unless } from '../common.js';

export function demand(holds: unknown, what: string): asserts holds {
  if (!holds) throw new TypeError(`Expected ${what}`);
}

/** Reads every byte, so that the time does not depend on the value. */
export const isZero = (bytes: Uint8Array): boolean => bytes.reduce((any, byte) => any | byte, 0) === 0;

export const isPrivate = (d: Uint8Array): boolean => isBytes(d, 32) && secp256k1.isValidSecretKey(d);

export function checkPrivate(d: Uint8Array): void {
  demand(isPrivate(d), 'Private');
}

export function checkTweak(tweak: Uint8Array): void {
  demand(isBytes(tweak, 32) && (secp256k1.isValidSecretKey(tweak) || isZero(tweak)), 'Tweak');
}

export function checkSigning(h: Uint8Array, d: Uint8Array, e?: Uint8Array): void {
  demand(isBytes(h, 32), 'Hash');
  checkPrivate(d);
  demand(e === undefined || isBytes(e, 32), 'Extra Data (32 bytes)');
}

/** Gives r and s, each in 0…n−1. */
export function readSignature(signature: Uint8Array): bigint[] {
  demand(isBytes(signature, 64), 'Signature');
  const numbers = [0, 32].map((start) => bytesToBigint(signature.subarray(start, start + 32)));
  demand(
    numbers.every((number) => number < secp256k1.params.n),
    'Signature',
  );
  return numbers;
}

/** A point's length is checked before the other arguments, and its value after them. */
export function checkLengths(lengths: number[], ...points: Uint8Array[]): void {
  for (const p of points) demand(isBytes(p, ...lengths), 'Point');
}

export const X_ONLY = [32];
export const ANY_FORM = [32, 33, 65];

/** libsecp256k1 also reads SEC 1's hybrid form, whose first byte repeats the parity of y. */
export const withoutHybrid = (p: Uint8Array): Uint8Array =>
  p.length === 65 && p[0] === 6 + (p[64] & 1) ? concatBytes([4], p.subarray(1)) : p;

export const withEvenY = (x: Uint8Array): Uint8Array => concatBytes([2], x);

export function readPoint(p: Uint8Array): Point {
  const point = unless('INVALID_PUBLIC_KEY', () => secp256k1.Point.fromBytes(withoutHybrid(p)));
  demand(point, 'Point');
  return point;
}
