// Secret scalars and points, from the looser forms that files and other libraries give them in.
import { concatBytes, equalBytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { bitLength, byteLength } from '../runtime/integers.js';
import type { KeyCurve, KeyParts, KeyPoint } from './types.js';

/**
 * The most leading zero bytes that a secret key may have lost, even with `encoding: 'raw'`. Fewer than one key in 2^32
 * has more.
 */
export const MAX_DROPPED_ZEROS = 4;

/**
 * The same limit when no encoding is named. A shorter key is more likely to be truncated, or to be for a smaller curve.
 * P-521 is allowed one more, because its first byte holds only one bit.
 */
const likelyDroppedZeros = (curve: KeyCurve): number => (bitLength(curve.params.n) === 521 ? 3 : 2);

export const secretWidth = (curve: KeyCurve): number => byteLength(curve.params.n);

/** A fresh copy of a number, `width` bytes wide, or wider if it does not fit. */
export function fitWidth(number: Uint8Array, width: number): Output {
  let start = 0;
  while (number.length - start > width && number[start] === 0) start++;
  return concatBytes(new Uint8Array(Math.max(0, width - number.length)), number.subarray(start));
}

/**
 * Checks the length of a secret key that comes with no curve and no public key, since nothing else can reveal a
 * mistake. Raw bytes may lack leading zeros or have one extra, but a key in text must have the full length.
 */
export function checkBareSecret(curve: KeyCurve, secret: Uint8Array, spelling = 'raw', isNamed = false): void {
  const width = secretWidth(curve);
  const dropped = width - secret.length;
  const isRaw = spelling === 'raw';
  const mostDropped = !isRaw ? 0 : isNamed ? MAX_DROPPED_ZEROS : likelyDroppedZeros(curve);
  if (dropped >= 0 ? dropped <= mostDropped : isRaw && dropped === -1 && secret[0] === 0) return;
  const mayBeWhole = isRaw && dropped > 0 && dropped <= MAX_DROPPED_ZEROS;
  throw new FieldcurveError(
    'INVALID_SECRET_KEY',
    `input is ${secret.length} bytes${isRaw ? '' : ` of ${spelling}`}, but a secret key of ${curve.name} is ${width}. ` +
      'Check that it is whole, secret and for this curve.' +
      (mayBeWhole ? " If a raw key has only lost its leading zeros, pass { encoding: 'raw' }." : ''),
  );
}

export function readSecret(curve: KeyCurve, stored: Uint8Array): Output {
  const secretKey = fitWidth(stored, secretWidth(curve));
  if (curve.isValidSecretKey(secretKey)) return secretKey;
  throw new FieldcurveError('INVALID_SECRET_KEY', `input is not in 1…n−1, so it is no secret key of ${curve.name}.`);
}

/** `Point.fromBytes`, with errors that name our argument instead of its own. */
export function decodePoint(curve: KeyCurve, bytes: Uint8Array, name = 'input'): KeyPoint {
  try {
    return curve.Point.fromBytes(bytes);
  } catch (error) {
    if (!(error instanceof FieldcurveError && error.code === 'INVALID_PUBLIC_KEY')) throw error;
    const message = error.message.replace(/^bytes/, name);
    // Drop the advice to use importPublicKey, which is what the caller has just done.
    throw new FieldcurveError(error.code, name === 'input' ? message.replace(/ For a key file.*/, '') : message);
  }
}

/** Whether `bytes` is `point` in SEC 1's compressed, uncompressed or hybrid form. */
export function encodesPoint(bytes: Uint8Array, point: KeyPoint): boolean {
  const compressed = point.toBytes(true);
  if (bytes[0] < 4) return equalBytes(bytes, compressed);
  const isPrefixRight = bytes[0] === 4 || bytes[0] === compressed[0] + 4;
  return isPrefixRight && equalBytes(bytes.subarray(1), point.toBytes(false).subarray(1));
}

export function pointBytes(curve: KeyCurve, stored: KeyParts['points'][number]): Uint8Array {
  if (ArrayBuffer.isView(stored)) return stored;
  const [x, y] = stored;
  const fit = (coordinate: Uint8Array) => fitWidth(coordinate, curve.field.bytes);
  return typeof y === 'boolean' ? concatBytes([y ? 3 : 2], fit(x)) : concatBytes([4], fit(x), fit(y));
}

export function readPoint(curve: KeyCurve, bytes: Uint8Array): KeyPoint {
  if (bytes[0] !== 6 && bytes[0] !== 7) return decodePoint(curve, bytes);
  const point = decodePoint(curve, concatBytes([4], bytes.subarray(1)));
  if (encodesPoint(bytes, point)) return point;
  throw new FieldcurveError('INVALID_PUBLIC_KEY', 'input is a hybrid point whose first byte contradicts its y.');
}
