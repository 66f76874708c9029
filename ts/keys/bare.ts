// The layouts that say nothing about themselves, which only a curve's widths tell apart.
import { concatBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { unwrapOctetString } from './der.js';
import type { BareKey } from './recognise.js';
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

export function readBareSecret(curve: KeyCurve, { bytes, spelling, verbatim }: BareKey): Required<KeyParts> {
  // Bytes that read both as base64 and as a raw key are the raw key, unless it would be a short one of 43 digits or more.
  if (verbatim && (verbatim.length === secretWidth(curve) || bytes.length < 32)) {
    return readBareSecret(curve, { bytes: verbatim });
  }
  const apple = readApple(curve, bytes);
  if (!apple) checkBareSecret(curve, bytes, spelling);
  return apple ?? { curves: [], points: [], secret: bytes };
}

/** SEC 1, also inside PKCS #11's OCTET STRING, or x‖y. Never a bare x, which a secret key could be mistaken for. */
export function readBarePublic(curve: KeyCurve, { bytes }: BareKey): KeyParts {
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
