// Reads a Weierstrass curve's key from a parsed file, and checks that everything else in the file agrees with that key.
import { equalBytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { chooseKey } from './choose.js';
import { readCng } from './cng.js';
import { BINARY_FORMS } from './forms.js';
import { nameOfOrder, nistName } from './names.js';
import { claimsCurve, readClaim } from './parameters.js';
import type { CurveClaim, KeyCurve, KeyFile, KeyParts, KeyPoint, OpenedKey } from './types.js';
import { checkBareSecret, encodesPoint, fitWidth, pointBytes, readPoint, readSecret } from './values.js';

export const EC_FORMS = [...BINARY_FORMS, readCng];

/** The file's statements of which curve a key is on. If the key makes none, the file's block of parameters is used. */
export function claimsOf({ parameters }: KeyFile, { curves }: KeyParts): CurveClaim[] {
  return (curves.length === 0 && parameters ? [parameters] : curves).map(readClaim);
}

function describeCurve(claim: CurveClaim): string {
  if (typeof claim === 'string') return nistName(claim) === claim ? claim : `${claim} (${nistName(claim)})`;
  const name = nameOfOrder(claim.n);
  return `a curve with explicit parameters${name ? ` like those of ${describeCurve(name)}` : ''}`;
}

function openOne(curve: KeyCurve, key: KeyParts): { point: KeyPoint; secretKey?: Output } {
  if (!key.secret) return { point: readPoint(curve, pointBytes(curve, key.points[0])) };
  const secretKey = readSecret(curve, key.secret);
  return { secretKey, point: curve.Point.fromBytes(curve.getPublicKey(secretKey, false)) };
}

export function openKeyFile(curve: KeyCurve, file: KeyFile, kid?: string): OpenedKey {
  const { keys, several, confirm } = chooseKey(file, 'EC', kid);
  const otherCurve = (key: KeyParts) => claimsOf(file, key).find((claim) => !claimsCurve(claim, curve));
  const stranger = keys.map(otherCurve).find((claim) => claim !== undefined);
  if (stranger !== undefined) {
    if (!keys.every(otherCurve)) throw several();
    throw new FieldcurveError(
      'CURVE_MISMATCH',
      `input is a key on ${describeCurve(stranger)}, not on ${describeCurve(curve.name)}. ` +
        'importKey finds the curve from the file.',
    );
  }

  // To save curve arithmetic, only one key is decoded. The others are compared with it as bytes.
  const first = keys.find((key) => key.secret) ?? keys[0];
  if (first.secret && claimsOf(file, first).length + first.points.length === 0) checkBareSecret(curve, first.secret);
  const { point, secretKey } = openOne(curve, first);
  confirm(
    first,
    (key) =>
      otherCurve(key) === undefined &&
      key.points.every((stored) => encodesPoint(pointBytes(curve, stored), point)) &&
      (!key.secret || (!!secretKey && equalBytes(fitWidth(key.secret, secretKey.length), secretKey))),
  );
  const publicKey = point.toBytes(true);
  return secretKey ? { publicKey, secretKey } : { publicKey };
}
