// WebCrypto's four key formats. Unlike the library's own readers, each takes only what it names.
import { BIT_STRING, INTEGER, OCTET_STRING, readDer, SEQUENCE } from '../../keys/der.js';
import { writeJwkAs } from '../../keys/jwk.js';
import { nistName } from '../../keys/names.js';
import { secretWidth } from '../../keys/values.js';
import type { Output } from '../../runtime/bytes.js';
import { FieldcurveError } from '../../runtime/error.js';
import { checkUsages, createKey, USAGES, type KeyContents, type KeyKind } from './key.js';

export type Stored = readonly ['raw' | 'spki' | 'pkcs8', Uint8Array] | readonly ['jwk', JsonWebKey];

const FIRST_TAGS = { spki: [SEQUENCE, BIT_STRING], pkcs8: [INTEGER, SEQUENCE, OCTET_STRING] };
const JWS_ALGORITHMS: Partial<Record<string, string>> = {
  secp256r1: 'ES256',
  secp384r1: 'ES384',
  secp521r1: 'ES512',
  secp256k1: 'ES256K',
};

export const dataError = (message: string) => new DOMException(message, 'DataError');

function checkedDer(format: 'spki' | 'pkcs8', bytes: Uint8Array): Uint8Array {
  const node = readDer(bytes).at(0);
  const isWhole = node && node.content.byteOffset + node.content.length === bytes.byteOffset + bytes.length;
  if (isWhole && FIRST_TAGS[format].every((tag, i) => node.children.at(i)?.tag === tag)) return bytes;
  throw dataError(`keyData is not one key in the format '${format}'.`);
}

function checkedJwk(jwk: JsonWebKey, { name, curve, extractable, usages }: Omit<KeyContents, 'bytes'>): JsonWebKey {
  const { kty, crv, x, y, d, use, key_ops: operations, ext, alg } = jwk;
  const isWide = (text: unknown, bytes: number) =>
    typeof text === 'string' && text.length === Math.ceil((4 * bytes) / 3) && !/[^\w-]/.test(text);
  const allows = (list: unknown) =>
    Array.isArray(list) && new Set(list).size === list.length && usages.every((usage) => list.includes(usage));
  const isRight = {
    kty: kty === 'EC',
    use: use === undefined || usages.length === 0 || use === (name === 'ECDSA' ? 'sig' : 'enc'),
    key_ops: operations === undefined || allows(operations),
    // WebIDL makes a boolean of any value, so 0 and null are false.
    ext: ext === undefined || ext || !extractable,
    alg: alg === undefined || name === 'ECDH' || alg === (JWS_ALGORITHMS[curve.name] ?? alg),
    x: isWide(x, curve.field.bytes),
    y: isWide(y, curve.field.bytes),
    d: d === undefined || isWide(d, secretWidth(curve)),
  };
  const wrong = Object.entries(isRight).find(([, holds]) => !holds);
  if (wrong) throw dataError(`The JWK's "${wrong[0]}" is missing, malformed or at odds with this import.`);
  return { kty, crv, x, y, d };
}

export function readKey(stored: Stored, kind: KeyKind, extractable: boolean, usages: KeyUsage[]): CryptoKey {
  const [format, data] = stored;
  const type = format === 'pkcs8' || (format === 'jwk' && data.d !== undefined) ? 'private' : 'public';
  checkUsages(usages, USAGES[kind.name][type]);
  const { curve } = kind;
  const key = { ...kind, type, extractable, usages } as const;
  const publicKeyAt = (point: Uint8Array): CryptoKey =>
    createKey({ ...key, bytes: curve.Point.fromBytes(point).toBytes(false) });
  try {
    if (format === 'raw') return publicKeyAt(data);
    const file = format === 'jwk' ? checkedJwk(data, key) : checkedDer(format, data);
    if (type === 'public') return publicKeyAt(curve.importPublicKey(file));
    return createKey({ ...key, bytes: curve.importSecretKey(file) });
  } catch (error) {
    throw error instanceof FieldcurveError && error.code !== 'NO_WEBASSEMBLY' ? dataError(error.message) : error;
  }
}

/** `undefined` if the key is not extractable, or cannot be exported in that format. */
export function writeKey(format: unknown, key: KeyContents): Output | JsonWebKey | undefined {
  const { curve, bytes, extractable, usages } = key;
  const isPrivate = key.type === 'private';
  if (!extractable) return undefined;
  if (format === 'jwk') {
    const crv = nistName(curve.name);
    const jwk = isPrivate ? writeJwkAs(crv, curve.getPublicKey(bytes, false), bytes) : writeJwkAs(crv, bytes);
    return { ...jwk, ext: true, key_ops: [...usages] };
  }
  if (isPrivate) return format === 'pkcs8' ? curve.exportSecretKey(bytes, 'pkcs8-der') : undefined;
  if (format === 'spki') return curve.exportPublicKey(bytes, 'spki-der');
  return format === 'raw' ? bytes.slice() : undefined;
}
