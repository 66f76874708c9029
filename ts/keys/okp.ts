// The four key-file methods of Ed25519 and X25519, whose keys are strings of 32 bytes (RFC 8410, RFC 8037).
import { requireChoice } from '../runtime/arguments.js';
import { equalBytes, requireBytes, type Bytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { chooseKey, fileOf, requireSecretPart } from './choose.js';
import { writeAlgorithm, writePkcs8, writeSpki } from './containers.js';
import { writeCose } from './cose.js';
import { malformed, OCTET_STRING, writeDer } from './der.js';
import { BINARY_FORMS } from './forms.js';
import { readBarePublic, readBareSecret, WIDTH } from './okp-bare.js';
import { readImportOptions } from './options.js';
import { writePem } from './pem.js';
import { recognise, type Reader } from './recognise.js';
import { encodeBase64url } from './text.js';
import type {
  ExportedKey,
  ImportOptions,
  KeyFile,
  KeyInput,
  KeyParts,
  OkpCurve,
  OpenedKey,
  PublicKeyFormat,
} from './types.js';

const ALGORITHMS = {
  ed25519: { type: 'Ed25519', oid: '1.3.101.112' },
  x25519: { type: 'X25519', oid: '1.3.101.110' },
} as const;

/** The formats in which Ed25519 and X25519 write a secret key. */
export type OkpSecretKeyFormat = 'pkcs8-pem' | 'pkcs8-der' | 'jwk';
/** The JSON Web Key of an Ed25519 or X25519 key, which RFC 8037 calls an octet key pair. */
export type OkpJwk = {
  /** The type of key, which is always `'OKP'`. */
  kty: 'OKP';
  /** The curve: `'Ed25519'` or `'X25519'`. */
  crv: string;
  /** The 32-byte public key, in base64url. */
  x: string;
  /** The 32-byte secret key, in base64url. Only `exportSecretKey` writes it. */
  d?: string;
};

/** The calls that convert between the 32-byte keys of Ed25519 or X25519 and key files. */
export interface OkpKeyFiles {
  /**
   * Reads a 32-byte secret key from PKCS #8 (as PEM or DER), JWK, COSE or, for Ed25519, OpenSSH. It also reads a bare
   * key as bytes or text, alone or followed by its public key, as in libsodium. It takes variable time.
   * @throws `INVALID_KEY_FILE` if the file is damaged, or `LIMIT_EXCEEDED` if it is longer than 2^20 bytes.
   * @throws `UNSUPPORTED_KEY` if the key is encrypted or of another type.
   * @throws `KEY_NOT_FOUND` if there is no secret key, or `MULTIPLE_KEYS` if there are several and `kid` picks none
   *   out.
   * @throws `AMBIGUOUS_KEY` if a bare key can be read in two ways. Pass `encoding` to settle it.
   * @throws `INVALID_SECRET_KEY` if the key has the wrong length, or `KEY_MISMATCH` if its public part is another
   *   key's.
   */
  readonly importSecretKey: (input: KeyInput, options?: ImportOptions) => Output;
  /**
   * Reads a 32-byte public key from SPKI or a certificate (as PEM or DER), JWK, COSE, OpenSSH (for Ed25519) or a
   * secret-key file, or from a bare key. It takes variable time. A certificate is read, but never verified.
   * @throws `AMBIGUOUS_KEY` for a bare 32-byte key without `encoding`, because it might be a secret key.
   * @throws `INVALID_PUBLIC_KEY` if the key is invalid, and otherwise the same codes as `importSecretKey`.
   */
  readonly importPublicKey: (input: KeyInput, options?: ImportOptions) => Output;
  /**
   * Writes a secret key as an unencrypted file. PEM is a string, DER is bytes, and JWK is an object. It takes variable
   * time.
   * @throws `INVALID_SECRET_KEY` if the key is not 32 bytes long.
   */
  readonly exportSecretKey: <Format extends OkpSecretKeyFormat>(
    secretKey: Bytes,
    format: Format,
  ) => ExportedKey<Format, OkpJwk>;
  /**
   * Writes a public key as a file. PEM is a string, DER and COSE are bytes, and JWK is an object.
   * @throws `INVALID_PUBLIC_KEY` if the key is not 32 bytes long or, on Ed25519, `isValidPublicKey` would refuse it.
   */
  readonly exportPublicKey: <Format extends PublicKeyFormat>(
    publicKey: Bytes,
    format: Format,
  ) => ExportedKey<Format, OkpJwk>;
}

/** Checks that the key has 32 bytes, and gives a copy of it. */
function requireWidth({ name }: OkpCurve, bytes: Uint8Array, argument: string, kind: 'secret' | 'public'): Output {
  if (bytes.length === WIDTH) return new Uint8Array(bytes);
  const code = kind === 'secret' ? 'INVALID_SECRET_KEY' : 'INVALID_PUBLIC_KEY';
  throw new FieldcurveError(
    code,
    `${argument} has a key of ${bytes.length} bytes, but a ${kind} key of ${name} is ${WIDTH}.`,
  );
}

function requirePublic(curve: OkpCurve, bytes: Uint8Array, argument: string): Output {
  const publicKey = requireWidth(curve, bytes, argument, 'public');
  if (curve.isValidPublicKey(publicKey)) return publicKey;
  const fault = 'it is no point, is not canonical or has small order';
  throw new FieldcurveError('INVALID_PUBLIC_KEY', `${argument} is not a public key of ${curve.name}: ${fault}.`);
}

function openKeyFile(curve: OkpCurve, file: KeyFile, kid?: string): OpenedKey {
  const { keys, confirm } = chooseKey(file, ALGORITHMS[curve.name].type, kid);
  if (keys.some((key) => key.curves.length > 0)) throw malformed();

  const first = keys.find((key) => key.secret) ?? keys[0];
  const secretKey = first.secret && requireWidth(curve, first.secret, 'input', 'secret');
  // Only keys of the type EC come as coordinates.
  const pointsOf = (key: KeyParts) => key.points as readonly Uint8Array[];
  const publicKey = secretKey
    ? new Uint8Array(curve.getPublicKey(secretKey))
    : requirePublic(curve, pointsOf(first)[0], 'input');
  confirm(
    first,
    (key) =>
      pointsOf(key).every((point) => equalBytes(point, publicKey)) &&
      (!key.secret || (!!secretKey && equalBytes(key.secret, secretKey))),
  );
  return { publicKey, secretKey };
}

function open(curve: OkpCurve, input: KeyInput, options: unknown, isSecret: boolean): OpenedKey {
  const { kid, encoding } = readImportOptions(options);
  const bareFile = (parts: KeyParts) => fileOf(ALGORITHMS[curve.name].type, parts);
  const reader: Reader = {
    binaryForms: BINARY_FORMS,
    isBareLength: (length) => length === WIDTH || length === 2 * WIDTH,
    // Whatever is as wide as a public key is a secret key too.
    bareReaders: [({ bytes }) => openKeyFile(curve, bareFile(readBareSecret(curve, bytes)))],
  };
  const found = recognise(input, reader, encoding);
  if (!('bytes' in found)) return openKeyFile(curve, found, kid);
  const { bytes } = found;
  const parts = isSecret ? readBareSecret(curve, bytes) : readBarePublic(curve, bytes, encoding !== undefined);
  return openKeyFile(curve, bareFile(parts), kid);
}

function exportSecretKey(curve: OkpCurve, secretKey: Bytes, format: OkpSecretKeyFormat): string | Output | OkpJwk {
  const { type, oid } = ALGORITHMS[curve.name];
  requireChoice(format, 'format', ['pkcs8-pem', 'pkcs8-der', 'jwk']);
  const secret = requireWidth(curve, requireBytes(secretKey, 'secretKey'), 'secretKey', 'secret');
  if (format === 'jwk')
    return { crv: type, d: encodeBase64url(secret), x: encodeBase64url(curve.getPublicKey(secret)), kty: 'OKP' };
  const der = writePkcs8(writeAlgorithm(oid), writeDer(OCTET_STRING, secret));
  return format === 'pkcs8-der' ? der : writePem('PRIVATE KEY', der);
}

function exportPublicKey(curve: OkpCurve, publicKey: Bytes, format: PublicKeyFormat): string | Output | OkpJwk {
  const { type, oid } = ALGORITHMS[curve.name];
  requireChoice(format, 'format', ['spki-pem', 'spki-der', 'jwk', 'cose']);
  const point = requirePublic(curve, requireBytes(publicKey, 'publicKey'), 'publicKey');
  if (format === 'jwk') return { crv: type, x: encodeBase64url(point), kty: 'OKP' };
  if (format === 'cose') return writeCose(type, point);
  const der = writeSpki(writeAlgorithm(oid), point);
  return format === 'spki-der' ? der : writePem('PUBLIC KEY', der);
}

export function okpKeyFiles(curve: OkpCurve): OkpKeyFiles {
  return {
    importSecretKey: (input, options) => requireSecretPart(open(curve, input, options, true)),
    importPublicKey: (input, options) => open(curve, input, options, false).publicKey,
    exportSecretKey: (secretKey, format) =>
      exportSecretKey(curve, secretKey, format) as ExportedKey<typeof format, OkpJwk>,
    exportPublicKey: (publicKey, format) =>
      exportPublicKey(curve, publicKey, format) as ExportedKey<typeof format, OkpJwk>,
  };
}
