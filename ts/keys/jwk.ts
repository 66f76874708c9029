// JSON Web Keys (RFC 7517; RFC 7518, section 6.2; RFC 8812).
import { FieldcurveError } from '../runtime/error.js';
import { checkSize, damaged } from './errors.js';
import { nameOfOid, nistName } from './names.js';
import { decodeBase64, encodeBase64 } from './text.js';
import { foreignKey, otherAlgorithm, type Jwk, type KeyCurve, type KeyFile, type StoredKey } from './types.js';

type Members = Partial<Record<string, unknown>>;

/** Too short to be a secret in the wrong member, so a message may quote it. */
function readName(jwk: Members, member: string): string {
  const name = jwk[member];
  if (typeof name === 'string' && /^[\w-]{1,16}$/.test(name)) return name;
  throw damaged(`its JWK has no valid "${member}"`);
}

function readNumber(jwk: Members, member: string): Uint8Array {
  const text = jwk[member];
  if (typeof text !== 'string' || text === '') throw damaged(`its JWK has no valid "${member}"`);
  checkSize(text);
  return decodeBase64(text, `its JWK's "${member}"`);
}

function readKey(jwk: Members): StoredKey {
  const type = readName(jwk, 'kty');
  if (type === 'oct') return foreignKey('a symmetric key');
  if (/^(RSA|OKP)/.test(type)) return foreignKey(otherAlgorithm(type === 'OKP' ? readName(jwk, 'crv') : type));
  // Azure Key Vault marks hardware keys EC-HSM, and calls secp256k1 P-256K.
  if (!/^EC(-HSM)?$/.test(type)) throw damaged(`its JWK's "kty" is "${type}", not "EC"`);
  const curve = readName(jwk, 'crv')
    .replace(/^P-256K$/, 'secp256k1')
    .replace(/^P-(\d+)$/, 'secp$1r1');
  // Serialisers write null for a member that is not there.
  const has = (member: string) => (jwk[member] ?? null) !== null;
  return {
    curves: [curve],
    secret: has('d') ? readNumber(jwk, 'd') : undefined,
    points: has('x') || has('y') || !has('d') ? [[readNumber(jwk, 'x'), readNumber(jwk, 'y')]] : [],
  };
}

/** A JWK, a JWK set, or an array of JWKs. */
export function readJwk(value: object): KeyFile {
  const set = 'kty' in value ? undefined : ((value as Members).keys ?? value);
  const members: unknown[] = Array.isArray(value) ? value : Array.isArray(set) ? set : [value];
  const jwks = members.filter((member): member is Members => 'kty' in Object(member));
  return { keys: jwks.map(readKey), other: 'an object without the "kty" of a JWK' };
}

export function readJwkText(text: string): KeyFile {
  let value: object;
  try {
    value = Object(JSON.parse(text)) as object;
  } catch {
    // The parser's own message quotes the text, which may be secret.
    throw damaged('its JSON is cut off, invalid or has text around it');
  }
  return readJwk(value);
}

export function writeJwk(curve: KeyCurve, point: Uint8Array, secret?: Uint8Array): Jwk {
  const crv = nistName(nameOfOid(curve.oid) ?? '');
  if (!/^(P-(256|384|521)|secp256k1)$/.test(crv)) {
    throw new FieldcurveError(
      'UNSUPPORTED',
      `format 'jwk' exists only for P-256, P-384, P-521 and secp256k1, not for ${curve.name}.`,
    );
  }
  const encode = (bytes: Uint8Array) => encodeBase64(bytes).replaceAll('+', '-').replaceAll('/', '_');
  const yStart = 1 + curve.field.bytes;
  const jwk: Jwk = { kty: 'EC', crv, x: encode(point.subarray(1, yStart)), y: encode(point.subarray(yStart)) };
  return secret ? { ...jwk, d: encode(secret) } : jwk;
}
