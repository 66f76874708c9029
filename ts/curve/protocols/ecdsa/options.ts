// The options of the signature calls, and the message that they describe.
import { optionalBoolean, requireChoice } from '../../../runtime/arguments.js';
import { requireBytes, type Bytes } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import { Flag, Hash } from '../../../runtime/binding.js';
import type { Group } from '../../group.js';

const HASHES = Object.keys(Hash) as (keyof typeof Hash)[];
const FORMATS = ['compact', 'der', 'recovered', 'ethereum', 'bitcoin'] as const;

export type HashName = `${'sha' | 'SHA'}${'' | '-'}${1 | 224 | 256 | 384 | 512}`;
export type SignatureFormat = (typeof FORMATS)[number];

export interface HashOptions {
  /** Default: SHA-256 up to 256 bits of n, SHA-384 up to 384, else SHA-512. */
  readonly hash?: HashName;
  /** Default `true`: the library hashes. With `false` the message is a digest of 16 to 128 bytes. */
  readonly prehash?: boolean;
}

export interface RecoverOptions extends HashOptions {
  /** One with a recovery byte. Required on secp256k1, which has three; elsewhere it is `'recovered'`. */
  readonly format?: SignatureFormat;
  /** Default `true`, but `false` for a Bitcoin header from 27 to 30, whose address is that of the uncompressed key. */
  readonly compressed?: boolean;
}

export interface VerifyOptions extends HashOptions {
  /** Default `'compact'`, which is r‖s. */
  readonly format?: SignatureFormat;
  /** Whether s is at most n / 2. Default `true` in `sign`; `false` in `verify`, except on secp256k1. */
  readonly lowS?: boolean;
}

export interface SignOptions extends VerifyOptions {
  /**
   * `true` hedges the nonce with fresh random bytes, and is the default on every curve but secp256k1. `false` is
   * RFC 6979, and 1 to 1024 bytes are its additional data: with those, never use the key on a second curve.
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
