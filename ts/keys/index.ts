// The four key-file methods of a curve of SEC 1. Those of Ed25519 and X25519 are in okp.ts.
import { requireChoice } from '../runtime/arguments.js';
import { requireBytes, type Bytes, type Output } from '../runtime/bytes.js';
import { isBareLength, readBarePublic, readBareSecret } from './bare.js';
import { fileOf, requireSecretPart } from './choose.js';
import { EC_PUBLIC_KEY, writeAlgorithm, writePkcs8, writeSec1, writeSpki } from './containers.js';
import { writeCose } from './cose.js';
import { writeJwk } from './jwk.js';
import { nameOfOid } from './names.js';
import { EC_FORMS, openKeyFile } from './open.js';
import { readImportOptions } from './options.js';
import { writeParameters } from './parameters.js';
import { writePem } from './pem.js';
import { recognise, type Reader } from './recognise.js';
import type { Reading } from './spelling.js';
import type {
  ExportedKey,
  ImportOptions,
  Jwk,
  KeyCurve,
  KeyInput,
  KeyParts,
  PublicKeyFormat,
  SecretKeyFormat,
} from './types.js';
import { decodePoint, readSecret } from './values.js';

export type { ExportedKey, ImportOptions, Jwk, KeyCurve, KeyInput, PublicKeyFormat, SecretKeyFormat };

function openBareSecret(curve: KeyCurve, parts: Required<KeyParts>, kid?: string): Output {
  // With no public key to compare, there is no need to derive one, which saves a multiplication.
  if (parts.points.length === 0 && kid === undefined) return readSecret(curve, parts.secret);
  return requireSecretPart(openKeyFile(curve, fileOf('EC', parts), kid));
}

const openBarePublic = (curve: KeyCurve, reading: Reading, kid?: string): Output =>
  openKeyFile(curve, fileOf('EC', readBarePublic(curve, reading)), kid).publicKey;

/**
 * The readers of secret and of public keys both try each kind, so that they notice text that could be either. A public
 * key in base64 can be a secret key in base58. Mistaking one for the other would give a secret that anyone knows, or
 * publish a real one.
 */
const readerOf = (curve: KeyCurve): Reader => ({
  binaryForms: EC_FORMS,
  isBareLength: (length) => isBareLength(curve, length),
  bareReaders: [
    (reading) => openBareSecret(curve, readBareSecret(curve, reading, false)),
    (reading) => openBarePublic(curve, reading),
  ],
});

export function importSecretKey(curve: KeyCurve, input: KeyInput, options?: ImportOptions): Output {
  const { kid, encoding } = readImportOptions(options);
  const found = recognise(input, readerOf(curve), encoding);
  if ('bytes' in found) return openBareSecret(curve, readBareSecret(curve, found, encoding !== undefined), kid);
  return requireSecretPart(openKeyFile(curve, found, kid));
}

export function importPublicKey(curve: KeyCurve, input: KeyInput, options?: ImportOptions): Output {
  const { kid, encoding } = readImportOptions(options);
  const found = recognise(input, readerOf(curve), encoding);
  return 'bytes' in found ? openBarePublic(curve, found, kid) : openKeyFile(curve, found, kid).publicKey;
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
  const parameters = writeParameters(curve);
  const der = isSec1
    ? writeSec1(secret, point, parameters)
    : writePkcs8(writeAlgorithm(EC_PUBLIC_KEY, parameters), writeSec1(secret, point));
  return format.endsWith('der') ? der : writePem(isSec1 ? 'EC PRIVATE KEY' : 'PRIVATE KEY', der);
}

export function exportPublicKey<Format extends PublicKeyFormat>(
  curve: KeyCurve,
  publicKey: Bytes,
  format: Format,
): ExportedKey<Format>;
export function exportPublicKey(curve: KeyCurve, publicKey: Bytes, format: PublicKeyFormat): string | Uint8Array | Jwk {
  requireChoice(format, 'format', ['spki-pem', 'spki-der', 'jwk', 'cose']);
  // The point is written uncompressed, because every reader must accept that form.
  const point = decodePoint(curve, requireBytes(publicKey, 'publicKey'), 'publicKey').toBytes(false);
  if (format === 'jwk') return writeJwk(curve, point);
  if (format === 'cose') {
    const yStart = 1 + curve.field.bytes;
    return writeCose(
      nameOfOid(curve.oid) ?? `the curve ${curve.name}`,
      point.subarray(1, yStart),
      point.subarray(yStart),
    );
  }
  const der = writeSpki(writeAlgorithm(EC_PUBLIC_KEY, writeParameters(curve)), point);
  return format === 'spki-der' ? der : writePem('PUBLIC KEY', der);
}
