// The options of the signature calls, and the message that they describe.
import { optionalBoolean, requireChoice, requireMembers } from '../runtime/arguments.js';
import { requireBytes, viewBytes, type Bytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import type { Instance } from '../runtime/instance.js';
import { randomBytes } from '../runtime/random.js';
import { Flag, MESSAGE_SLOT_BYTES, Slot } from './calls.js';
import type { Engine } from './engine.js';

const HASHES = ['sha1', 'sha224', 'sha256', 'sha384', 'sha512'];
const FORMATS = ['compact', 'der', 'recovered'] as const;

export type HashName = `${'sha' | 'SHA'}${'' | '-'}${1 | 224 | 256 | 384 | 512}`;
export type SignatureFormat = (typeof FORMATS)[number];

export interface RecoverOptions {
  /** Default: SHA-256 up to 256 bits of n, SHA-384 up to 384, else SHA-512. */
  readonly hash?: HashName;
  /** Default `true`: the library hashes. With `false` the message is a digest of 16 to 128 bytes. */
  readonly prehash?: boolean;
}

export interface VerifyOptions extends RecoverOptions {
  /** Default `'compact'`, which is r‖s. */
  readonly format?: SignatureFormat;
  /** Whether s is at most n / 2. Default `true` in `sign`; `false` in `verify`, except on secp256k1. */
  readonly lowS?: boolean;
}

export interface SignOptions extends VerifyOptions {
  /** Mixed into the nonce: `true` for 32 random bytes, or 1 to 1024 bytes. */
  readonly extraEntropy?: boolean | Bytes;
}

export const RECOVER_OPTIONS = ['hash', 'prehash'] as const;
export const VERIFY_OPTIONS = ['hash', 'prehash', 'format', 'lowS'] as const;
export const SIGN_OPTIONS = ['hash', 'prehash', 'format', 'lowS', 'extraEntropy'] as const;

export interface Settings {
  readonly flags: number;
  readonly format: SignatureFormat;
  readonly entropy?: Uint8Array;
}

export function requireFormat({ description }: Engine, value: unknown, name: string): SignatureFormat {
  const format = requireChoice(value, name, FORMATS);
  if (format === 'recovered' && (description.definition.kind !== 'prime' || description.params.h !== 1n)) {
    const message = `The format 'recovered' needs a prime curve of cofactor 1, which ${description.name} is not.`;
    throw new FieldcurveError('UNSUPPORTED', message);
  }
  return format;
}

function hashIndex({ orderBits }: Engine, hash: unknown): number {
  if (hash === undefined) return orderBits <= 256 ? 2 : orderBits <= 384 ? 3 : 4;
  const name = typeof hash === 'string' ? hash.toLowerCase().replace('sha-', 'sha') : hash;
  return HASHES.indexOf(requireChoice(name, 'hash', HASHES));
}

function entropyOf(value: unknown): Uint8Array | undefined {
  if (value === undefined || value === false) return undefined;
  const bytes = value === true ? randomBytes(32) : viewBytes(value);
  if (bytes && bytes.length >= 1 && bytes.length <= 1024) return bytes;
  throw new FieldcurveError('INVALID_OPTION', 'extraEntropy must be true, false, or 1 to 1024 bytes.');
}

export function readOptions(
  engine: Engine,
  options: unknown,
  allowed: readonly (keyof SignOptions)[],
  lowSByDefault: boolean,
): Settings {
  const { hash, prehash, format, lowS, extraEntropy } =
    options === undefined ? {} : requireMembers(options, 'options', allowed);
  return {
    flags:
      hashIndex(engine, hash) |
      (optionalBoolean(prehash, 'prehash', true) ? Flag.prehash : 0) |
      (optionalBoolean(lowS, 'lowS', lowSByDefault) ? Flag.lowS : 0),
    format: format === undefined ? 'compact' : requireFormat(engine, format, 'format'),
    entropy: entropyOf(extraEntropy),
  };
}

export function requireMessage(value: unknown, flags: number, name: string): Uint8Array {
  const message = requireBytes(value, name);
  if (flags & Flag.prehash || (message.length >= 16 && message.length <= 128)) return message;
  const fault = `With prehash: false, ${name} must be a digest of 16 to 128 bytes, but has ${message.length}`;
  throw new FieldcurveError('INVALID_DIGEST', `${fault}. Leave prehash out to have it hashed.`);
}

/** Makes a call that takes flags and a length, with the message's end in its slot and all before that absorbed. */
export function callOnMessage(instance: Instance, name: string, message: Uint8Array, flags: number, last = 0): number {
  const { bytes, io, call } = instance;
  for (; message.length > MESSAGE_SLOT_BYTES; message = message.subarray(MESSAGE_SLOT_BYTES)) {
    bytes.set(message.subarray(0, MESSAGE_SLOT_BYTES), io + Slot.message);
    call.absorb_message(flags, MESSAGE_SLOT_BYTES);
    flags |= Flag.messageContinues;
  }
  bytes.set(message, io + Slot.message);
  return call[name](flags, message.length, last);
}
