// Bare keys: bytes with no header to say what they are. Their layouts are told apart by length, for a given curve.
import { concatBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { unwrapOctetString } from './der.js';
import { ambiguous } from './errors.js';
import type { Reading } from './spelling.js';
import type { KeyCurve, KeyParts } from './types.js';
import { checkBareSecret, MAX_DROPPED_ZEROS, secretWidth } from './values.js';

export function isBareLength(curve: KeyCurve, length: number): boolean {
  const extra = length - secretWidth(curve);
  return (extra >= -MAX_DROPPED_ZEROS && extra <= 1) || length === 2 * curve.field.bytes;
}

/** Apple's secret key: 04‖x‖y‖d. */
function readApple(curve: KeyCurve, bytes: Uint8Array): Required<KeyParts> | undefined {
  const end = 1 + 2 * curve.field.bytes;
  if (bytes[0] !== 4 || bytes.length !== end + secretWidth(curve)) return undefined;
  return { curves: [], points: [bytes.subarray(0, end)], secret: bytes.subarray(end) };
}

/**
 * Refuses a key that is one byte too long, starts with a zero and ends with a line end. The extra byte could be either
 * Java's sign byte or an editor's newline, and the two give different keys.
 */
function refuseSignOrNewline(curve: KeyCurve, bytes: Uint8Array): void {
  if (bytes.length !== secretWidth(curve) + 1 || bytes[0] !== 0 || ![10, 13].includes(bytes[bytes.length - 1])) return;
  throw ambiguous(
    "is either a raw key with a newline after it, or a raw key with Java's sign byte before it. " +
      "If it is the first, remove the newline. If it is the second, pass { encoding: 'raw' }",
  );
}

export function readBareSecret(curve: KeyCurve, { bytes, encoding }: Reading, isNamed: boolean): Required<KeyParts> {
  const apple = readApple(curve, bytes);
  if (apple) return apple;
  checkBareSecret(curve, bytes, encoding, isNamed);
  if (!isNamed) refuseSignOrNewline(curve, bytes);
  return { curves: [], points: [], secret: bytes };
}

/**
 * Reads a SEC 1 point (alone or in PKCS #11's OCTET STRING), x‖y, or Apple's secret key. A bare x is refused, because a
 * secret key could be mistaken for one.
 */
export function readBarePublic(curve: KeyCurve, { bytes }: Reading): KeyParts {
  const width = curve.field.bytes;
  const point =
    bytes.length === 2 * width
      ? concatBytes([4], bytes)
      : [bytes, unwrapOctetString(bytes)].find((sec1) => sec1?.length === width + 1 || sec1?.length === 2 * width + 1);
  const parts = point ? { curves: [], points: [point] } : readApple(curve, bytes);
  if (parts) return parts;
  const xOnly =
    bytes.length === width ? ' For an x-only key, as in BIP-340, use schnorr, or put the byte 02 before it.' : '';
  throw new FieldcurveError(
    'INVALID_PUBLIC_KEY',
    `input is ${bytes.length} bytes, but a public key of ${curve.name} is ${width + 1}, ${2 * width} or ` +
      `${2 * width + 1}.${xOnly} For a raw secret key, use getPublicKey.`,
  );
}
