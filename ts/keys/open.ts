// Picks the one key of a file and checks everything that the file says about it.
import { equalBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { noKey } from './errors.js';
import { nameOfOrder, nistName } from './names.js';
import { claimsCurve } from './parameters.js';
import type { CurveClaim, KeyCurve, KeyFile, KeyPoint, StoredKey } from './types.js';
import { checkBareSecret, encodesPoint, fitWidth, pointBytes, readPoint, readSecret } from './values.js';

export interface OpenedKey {
  readonly publicKey: Uint8Array<ArrayBuffer>;
  readonly secretKey?: Uint8Array<ArrayBuffer>;
}

function describeCurve(claim: CurveClaim): string {
  if (typeof claim === 'string') return nistName(claim) === claim ? claim : `${claim} (${nistName(claim)})`;
  const name = nameOfOrder(claim.n);
  return `a curve with explicit parameters${name ? ` like those of ${describeCurve(name)}` : ''}`;
}

function severalKeys(): FieldcurveError {
  return new FieldcurveError('MULTIPLE_KEYS', 'input holds several different keys. Pass only the one that you want.');
}

/**
 * The keys that the file is about, all of which must be one key. Beside a key, certificates are only its chain.
 * Throws if there is none, or if one is of another kind.
 */
export function mainKeys(file: KeyFile): StoredKey[] {
  const outside = file.keys.filter((key) => !key.inCertificate);
  const keys = outside.length > 0 ? outside : file.keys;
  if (keys.length === 0) throw noKey(file.other ? `key, only ${file.other}` : 'key');
  if (keys.every((key) => key.foreign))
    throw new FieldcurveError('UNSUPPORTED_KEY', `input holds ${String(keys[0].foreign)}.`);
  if (keys.some((key) => key.foreign)) throw severalKeys();
  const { parameters } = file;
  return keys.map((key) => (key.curves.length === 0 && parameters ? { ...key, curves: [parameters] } : key));
}

function openOne(curve: KeyCurve, key: StoredKey): { point: KeyPoint; secretKey?: Uint8Array<ArrayBuffer> } {
  if (!key.secret) return { point: readPoint(curve, pointBytes(curve, key.points[0])) };
  if (key.curves.length + key.points.length === 0) checkBareSecret(curve, key.secret);
  const secretKey = readSecret(curve, key.secret);
  return { secretKey, point: curve.Point.fromBytes(curve.getPublicKey(secretKey, false)) };
}

export function openKeyFile(curve: KeyCurve, file: KeyFile): OpenedKey {
  const keys = mainKeys(file);
  const otherCurve = (key: StoredKey) => key.curves.find((claim) => !claimsCurve(claim, curve));
  const stranger = keys.map(otherCurve).find((claim) => claim !== undefined);
  if (stranger !== undefined) {
    if (!keys.every(otherCurve)) throw severalKeys();
    throw new FieldcurveError(
      'CURVE_MISMATCH',
      `input is a key on ${describeCurve(stranger)}, not on ${describeCurve(curve.name)}. ` +
        'importKey finds the curve from the file.',
    );
  }

  // Only one key costs curve arithmetic: the rest are compared with it as bytes.
  const first = keys.find((key) => key.secret) ?? keys[0];
  const { point, secretKey } = openOne(curve, first);
  const isSame = (key: StoredKey) =>
    !key.foreign &&
    otherCurve(key) === undefined &&
    key.points.every((stored) => encodesPoint(pointBytes(curve, stored), point)) &&
    (!key.secret || (secretKey && equalBytes(fitWidth(key.secret, secretKey.length), secretKey)));

  const mismatch = (fault: string) => new FieldcurveError('KEY_MISMATCH', `input ${fault}. Export the key again.`);
  if (!isSame(first)) throw mismatch('has a public part that does not match its secret part');
  if (!keys.every(isSame)) throw severalKeys();
  const certificates = file.keys.filter((key) => key.inCertificate);
  if (certificates.length > 0 && !certificates.some(isSame)) {
    throw mismatch('holds several different keys: its certificate does not match its key');
  }
  const publicKey = point.toBytes(true);
  return secretKey ? { publicKey, secretKey } : { publicKey };
}
