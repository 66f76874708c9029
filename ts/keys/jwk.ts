// JSON Web Keys (RFC 7517; RFC 7518, section 6.2; RFC 8037; RFC 8812).
import { FieldcurveError } from '../runtime/error.js';
import { checkAlgorithm } from './algorithms.js';
import { checkSize, damaged } from './errors.js';
import { nameOfOid, nistName } from './names.js';
import { hasPem } from './pem.js';
import { sealedKey } from './sealed.js';
import { decodeBase64, encodeBase64url } from './text.js';
import type { Jwk, KeyCurve, KeyFile, KeyParts, StoredKey } from './types.js';

type Members = Partial<Record<string, unknown>>;

/**
 * The value if it looks like a name or an OID, or else ''. The length limit ensures that it is not a secret key in the
 * wrong member, so an error message may quote it.
 */
const asName = (value: unknown): string =>
  typeof value === 'string' && /^([\w-]{1,16}|[\d.]{1,24})$/.test(value) ? value : '';

const invalid = (member: string) => damaged(`its JWK has no valid "${member}"`);

function readNumber(jwk: Members, member: string): Uint8Array {
  const text = jwk[member];
  if (typeof text !== 'string' || text === '') throw invalid(member);
  // checkObjectSize does not see an inherited member.
  checkSize(text);
  return decodeBase64(text, `its JWK's "${member}"`);
}

function readKey(jwk: Members): StoredKey {
  const [kty, crv] = [asName(jwk.kty), asName(jwk.crv)];
  const kid = typeof jwk.kid === 'string' ? jwk.kid : undefined;
  if (kty === 'oct') return { ...sealedKey('a symmetric key'), kid };
  // Azure Key Vault marks hardware keys EC-HSM.
  const type = /^(EC|RSA|AKP)(-HSM)?$/.exec(kty)?.[1] ?? (kty === 'OKP' ? crv : '');

  function read(): KeyParts {
    if (!kty) throw invalid('kty');
    if (!type && kty !== 'OKP') throw damaged(`its JWK's "kty" is "${kty}", not "EC" or "OKP"`);
    if (!crv) throw invalid('crv');
    checkAlgorithm(jwk.alg, type);
    // Serialisers write null for a member that is not there.
    const has = (member: string) => (jwk[member] ?? null) !== null;
    const readPoint = () =>
      type === 'EC' ? ([readNumber(jwk, 'x'), readNumber(jwk, 'y')] as const) : readNumber(jwk, 'x');
    return {
      curves: type === 'EC' ? [crv] : [],
      secret: has('d') ? readNumber(jwk, 'd') : undefined,
      points: has('x') || has('y') || !has('d') ? [readPoint()] : [],
    };
  }
  return { type, read, kid };
}

/** A JWK, a JWK set, or an array of JWKs. */
export function readJwk(value: object): KeyFile | undefined {
  const set = 'kty' in value ? undefined : ((value as Members).keys ?? value);
  const members: unknown[] = Array.isArray(value) ? value : Array.isArray(set) ? set : [value];
  const keys = members.filter((member): member is Members => 'kty' in Object(member)).map(readKey);
  return keys.length > 0 ? { keys, isSet: true } : undefined;
}

export const noJwk = (): KeyFile => ({ keys: [], other: 'an object without the "kty" of a JWK or a COSE key' });

export function readJwkText(text: string): KeyFile | undefined {
  // If the text contains PEM, it is read as a JWK only if it is JSON and has a "kty". A JWK may carry PEM in an extra
  // member, while other JSON may merely surround a PEM key.
  const isJson = /^(\[\s*)?\{\s*(["}]|$)/.test(text);
  const hasKty = text.includes('"kty"');
  if (!(hasPem(text) ? isJson && hasKty : isJson || hasKty)) return undefined;
  let value: object;
  try {
    value = Object(JSON.parse(text)) as object;
  } catch {
    // The parser's own message quotes the text, which may be secret.
    throw damaged('its JSON is cut off, invalid or has text around it');
  }
  return readJwk(value) ?? noJwk();
}

export function writeJwk(curve: KeyCurve, point: Uint8Array, secret?: Uint8Array): Jwk {
  const crv = nistName(nameOfOid(curve.oid) ?? '');
  if (!/^(P-(256|384|521)|secp256k1)$/.test(crv)) {
    throw new FieldcurveError(
      'UNSUPPORTED',
      `format 'jwk' exists only for P-256, P-384, P-521 and secp256k1, not for ${curve.name}.`,
    );
  }
  return writeJwkAs(crv, point, secret);
}

/** From an uncompressed point, under any name for its curve. */
export function writeJwkAs(crv: string, point: Uint8Array, secret?: Uint8Array): Jwk {
  const yStart = (1 + point.length) / 2;
  const jwk: Jwk = {
    kty: 'EC',
    crv,
    x: encodeBase64url(point.subarray(1, yStart)),
    y: encodeBase64url(point.subarray(yStart)),
  };
  return secret ? { ...jwk, d: encodeBase64url(secret) } : jwk;
}
