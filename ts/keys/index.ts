// A curve's four key-file methods.
import { requireChoice } from '../runtime/arguments.js';
import { requireBytes, type Bytes } from '../runtime/bytes.js';
import { writePkcs8, writeSec1, writeSpki } from './containers.js';
import { noKey } from './errors.js';
import { writeJwk } from './jwk.js';
import { openKeyFile } from './open.js';
import { writeParameters } from './parameters.js';
import { writePem } from './pem.js';
import { recognise } from './recognise.js';
import type { ExportedKey, Jwk, KeyCurve, KeyInput, PublicKeyFormat, SecretKeyFormat } from './types.js';
import { checkBareSecret, decodePoint, readBarePoint, readSecret } from './values.js';

export type { ExportedKey, Jwk, KeyCurve, KeyInput, PublicKeyFormat, SecretKeyFormat };

export function importSecretKey(curve: KeyCurve, input: KeyInput): Uint8Array<ArrayBuffer> {
  const found = recognise(input);
  if ('bytes' in found) {
    checkBareSecret(curve, found.bytes, found.isHex);
    return readSecret(curve, found.bytes);
  }
  const { secretKey } = openKeyFile(curve, found);
  if (!secretKey) throw noKey('secret key, only a public key. Use importPublicKey');
  return secretKey;
}

export function importPublicKey(curve: KeyCurve, input: KeyInput): Uint8Array<ArrayBuffer> {
  const found = recognise(input);
  return 'bytes' in found ? readBarePoint(curve, found.bytes).toBytes(true) : openKeyFile(curve, found).publicKey;
}

export function exportSecretKey<Format extends SecretKeyFormat>(
  curve: KeyCurve,
  secretKey: Bytes,
  format: Format,
): ExportedKey<Format>;
export function exportSecretKey(curve: KeyCurve, secretKey: Bytes, format: SecretKeyFormat): string | Uint8Array | Jwk {
  requireChoice(format, 'format', ['pkcs8-pem', 'pkcs8-der', 'sec1-pem', 'sec1-der', 'jwk']);
  const secret = requireBytes(secretKey, 'secretKey');
  const point = curve.getPublicKey(secret, false);
  if (format === 'jwk') return writeJwk(curve, point, secret);
  const isSec1 = format.startsWith('sec1');
  const der = (isSec1 ? writeSec1 : writePkcs8)(secret, point, writeParameters(curve));
  return format.endsWith('der') ? der : writePem(isSec1 ? 'EC PRIVATE KEY' : 'PRIVATE KEY', der);
}

export function exportPublicKey<Format extends PublicKeyFormat>(
  curve: KeyCurve,
  publicKey: Bytes,
  format: Format,
): ExportedKey<Format>;
export function exportPublicKey(curve: KeyCurve, publicKey: Bytes, format: PublicKeyFormat): string | Uint8Array | Jwk {
  requireChoice(format, 'format', ['spki-pem', 'spki-der', 'jwk']);
  // Uncompressed, which every reader must accept.
  const point = decodePoint(curve, requireBytes(publicKey, 'publicKey'), 'publicKey').toBytes(false);
  if (format === 'jwk') return writeJwk(curve, point);
  const der = writeSpki(point, writeParameters(curve));
  return format === 'spki-der' ? der : writePem('PUBLIC KEY', der);
}
