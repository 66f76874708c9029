// The options of the signature calls, and the message that they describe.
import { optionalBoolean, requireChoice } from '../../../runtime/arguments.js';
import { requireBytes, type Bytes } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import { Flag, Hash } from '../../../runtime/binding.js';
import type { Group } from '../../group.js';

const HASHES = Object.keys(Hash) as (keyof typeof Hash)[];
const FORMATS = ['compact', 'der', 'recovered', 'ethereum', 'bitcoin'] as const;

/** A hash for ECDSA: SHA-1 or one of SHA-224 to SHA-512, spelt like `'sha256'` or `'SHA-256'`. */
export type HashName = `${'sha' | 'SHA'}${'' | '-'}${1 | 224 | 256 | 384 | 512}`;
/**
 * The layout of an ECDSA signature. In all but DER, r and s are big-endian and as wide as the curve's order n.
 * - `'compact'`: r‖s, as in WebCrypto and JOSE.
 * - `'der'`: strict DER, as in OpenSSL and X.509.
 * - `'recovered'`: a recovery byte from 0 to 3, then r‖s. It needs a prime curve of cofactor 1.
 * - `'ethereum'`: r‖s‖v on secp256k1, where v is 27 or 28. A v of 0 or 1, and ERC-2098's 64 bytes, are read too.
 * - `'bitcoin'`: a signed message's header byte, then r‖s, on secp256k1. It writes 31 to 34, and reads 27 to 42.
 */
export type SignatureFormat = (typeof FORMATS)[number];

/** The options that say how ECDSA turns a message into a digest. */
export interface HashOptions {
  /**
   * The hash of the message. The default is SHA-256 if the curve's order has up to 256 bits, SHA-384 up to 384 bits,
   * and SHA-512 above that. With `prehash: false`, it only picks the HMAC of an RFC 6979 nonce.
   */
  readonly hash?: HashName;
  /**
   * Whether the library hashes the message. The default is `true`. With `false`, pass a digest of 16 to 128 bytes as
   * the message. A verifier must compute that digest itself, since anyone can forge a signature for a digest that they
   * are free to choose.
   */
  readonly prehash?: boolean;
}

/** The options of `recoverPublicKey`. */
export interface RecoverOptions extends HashOptions {
  /**
   * The signature's layout, which must have a recovery byte. On secp256k1 it is required, and is `'recovered'`,
   * `'ethereum'` or `'bitcoin'`. Elsewhere the default is `'recovered'`.
   */
  readonly format?: SignatureFormat;
  /**
   * Whether to compress the key. The default is `true`, except for a Bitcoin header from 27 to 30, which signs for the
   * address of the uncompressed key.
   */
  readonly compressed?: boolean;
}

/** The options of ECDSA's `verify`, `verifyOrThrow` and `verifyMany`. */
export interface VerifyOptions extends HashOptions {
  /** The signature's layout. The default is `'compact'`, which is r‖s. OpenSSL and `node:crypto` use `'der'`. */
  readonly format?: SignatureFormat;
  /**
   * Whether s must be at most n / 2, so that nobody can turn (r, s) into the equally valid (r, n − s). In signing, the
   * default is `true`. In verifying, it is `true` on secp256k1 and `false` elsewhere.
   */
  readonly lowS?: boolean;
}

/** The options of ECDSA's `sign`. */
export interface SignOptions extends VerifyOptions {
  /**
   * How the nonce is made. `true` mixes in fresh random bytes, and is the default on every curve but secp256k1. `false`
   * gives the deterministic nonce of RFC 6979, and 1 to 1024 bytes give that nonce with them as its additional data.
   * With either of those two, never use the key on a second curve, because that can reveal it.
   */
  readonly extraEntropy?: boolean | Bytes;
}

export const VERIFY_OPTIONS = ['hash', 'prehash', 'format', 'lowS'] as const;

export interface Settings {
  readonly flags: number;
  readonly format: SignatureFormat;
}

export const isSecp256k1 = ({ description }: Group): boolean => description.oid === '1.3.132.0.10';

export const hasRecoveryByte = (format: SignatureFormat): boolean => format !== 'compact' && format !== 'der';

export function formatsOf(group: Group): readonly SignatureFormat[] {
  const { definition, params } = group.description;
  return isSecp256k1(group) ? FORMATS : FORMATS.slice(0, definition.kind === 'prime' && params.h === 1n ? 3 : 2);
}

export function requireFormat(group: Group, value: unknown, name: string): SignatureFormat {
  const format = requireChoice(value, name, FORMATS);
  if (formatsOf(group).includes(format)) return format;
  const needed = format === 'recovered' ? 'a prime curve of cofactor 1' : 'secp256k1';
  const message = `The format '${format}' needs ${needed}, which ${group.description.name} is not.`;
  throw new FieldcurveError('UNSUPPORTED', message);
}

function hashIndex({ orderBits }: Group, hash: unknown): number {
  if (hash === undefined) return orderBits <= 256 ? Hash.sha256 : orderBits <= 384 ? Hash.sha384 : Hash.sha512;
  const name = typeof hash === 'string' ? hash.toLowerCase().replace('sha-', 'sha') : hash;
  return Hash[requireChoice(name, 'hash', HASHES)];
}

/** Reads the members that signing and verifying share. */
export function readOptions(
  group: Group,
  { hash, prehash, format, lowS }: Partial<Record<keyof VerifyOptions, unknown>>,
  lowSByDefault: boolean,
): Settings {
  return {
    flags:
      hashIndex(group, hash) |
      (optionalBoolean(prehash, 'prehash', true) ? Flag.prehash : 0) |
      (optionalBoolean(lowS, 'lowS', lowSByDefault) ? Flag.lowS : 0),
    format: format === undefined ? 'compact' : requireFormat(group, format, 'format'),
  };
}

/** Any message can be hashed, but a digest has 16 to 128 bytes. */
export const isSignable = ({ length }: Uint8Array, prehash: boolean): boolean =>
  prehash || (length >= 16 && length <= 128);

export function requireMessage(value: unknown, flags: number, name: string): Uint8Array {
  const message = requireBytes(value, name);
  if (isSignable(message, (flags & Flag.prehash) !== 0)) return message;
  const fault = `With prehash: false, ${name} must be a digest of 16 to 128 bytes, but has ${message.length}`;
  throw new FieldcurveError('INVALID_DIGEST', `${fault}. Leave prehash out to have it hashed.`);
}
