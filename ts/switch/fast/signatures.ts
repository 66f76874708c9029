// Signing, verifying and recovering by ECDSA, with each version's defaults.
import { defaultEntropy } from '../../compat/noble/nonce.js';
import { isSecp256k1, isSignable } from '../../curve/protocols/ecdsa/options.js';
import { recoverPublicKey, sign } from '../../curve/protocols/ecdsa/sign.js';
import { halvesOf } from '../../curve/protocols/ecdsa/signature.js';
import { readRequest, verdictOn, verifySettings } from '../../curve/protocols/ecdsa/verify.js';
import { SEQUENCE } from '../../keys/der.js';
import { bigintToBytes, bytesToBigint, concatBytes } from '../../runtime/bytes.js';
import { randomBytes } from '../../runtime/random.js';
import {
  bytesOf,
  isOptionalFlag,
  isPlainBytes,
  isPlainObject,
  isScalar,
  optionsOf,
  sec1KeyOf,
  secretOf,
} from './arguments.js';
import { verdictFrom, type FastCalls, type Front } from './front.js';
import { pointFrom, type NoblePointClass } from './points.js';

export interface NobleSigning {
  readonly Signature: { new (r: bigint, s: bigint, recovery: number): object; readonly prototype: object };
  readonly sign: (message: unknown, secretKey: unknown, options: unknown) => unknown;
}

const FORMATS: readonly unknown[] = [undefined, 'compact', 'recovered', 'der'];
const SHARED_OPTIONS = ['lowS', 'prehash', 'format'];
const SIGN_OPTIONS = [...SHARED_OPTIONS, 'extraEntropy'];

interface Settings {
  readonly lowS?: boolean;
  readonly prehash: boolean;
  readonly format?: unknown;
  readonly extraEntropy?: unknown;
}

function settingsOf({ dialect }: Front, value: unknown, names: readonly string[]): Settings | undefined {
  const options = optionsOf(value, names);
  if (!options) return undefined;
  const { lowS, prehash = !dialect.isNoble1, format, extraEntropy } = options;
  const isKnown = isOptionalFlag(lowS) && typeof prehash === 'boolean' && FORMATS.includes(format);
  return isKnown ? { lowS, prehash, format, extraEntropy } : undefined;
}

const isLowSByDefault = ({ group, dialect }: Front): boolean => !dialect.isNoble1 || isSecp256k1(group);

function messageOf(front: Front, value: unknown, prehash: boolean): Uint8Array | undefined {
  const message = bytesOf(front, value);
  return message && isSignable(message, prehash) ? message : undefined;
}

/** RFC 6979's additional data, or `false` for none. */
function entropyOf(front: Front, given: unknown): Uint8Array | false | undefined {
  if (given === true) return randomBytes(front.group.scalarBytes);
  if (given === false && front.dialect.refusesFalseEntropy) return undefined;
  return given === undefined || given === false ? false : bytesOf(front, given);
}

function signFast(front: Front, { Signature }: NobleSigning, [message, secretKey, options]: unknown[]): unknown {
  const { group, dialect } = front;
  const settings = settingsOf(front, options, SIGN_OPTIONS);
  if (!settings || (dialect.isNoble1 && settings.format)) return undefined;
  const { prehash, lowS = isLowSByDefault(front) || (options !== undefined && !!dialect.optionsImplyLowS) } = settings;
  const extraEntropy = entropyOf(front, settings.extraEntropy);
  const [bytes, secret] = [messageOf(front, message, prehash), secretOf(front, secretKey)];
  if (!bytes || !secret || extraEntropy === undefined) return undefined;
  const format = dialect.isNoble1 ? 'recovered' : settings.format;
  const signature = sign(group, bytes, secret, { lowS, prehash, format, extraEntropy });
  if (!dialect.isNoble1) return signature;
  const [r, s] = halvesOf(signature.subarray(1)).map(bytesToBigint);
  return new Signature(r, s, signature[0]);
}

/**
 * Adds the curve's name to the options as extra entropy, unless the caller gave some. This is the one way in which the
 * switch differs from noble: see `defaultEntropy`.
 */
function withCurveInNonce(front: Front, options: unknown): unknown {
  const { group, dialect } = front;
  const curveData = defaultEntropy(group.description.name);
  if (!curveData) return options;
  if (options === undefined) return { lowS: isLowSByDefault(front), extraEntropy: curveData };
  if (!isPlainObject(options)) return options;
  const { extraEntropy } = options;
  // `false` asks for noble's exact signature. Old versions throw on `false`, so they are given `undefined`.
  if (extraEntropy === false && dialect.refusesFalseEntropy) return { ...options, extraEntropy: undefined };
  const isAbsent = extraEntropy === undefined || (extraEntropy === null && dialect.isNoble1);
  return isAbsent ? { ...options, extraEntropy: curveData } : options;
}

/** r‖s, from a `Signature` or an object like one. */
function compactOf(front: Front, signature: unknown): Uint8Array | undefined {
  const { r, s } = Object(signature) as Record<string, unknown>;
  if (!isScalar(front, r) || !isScalar(front, s)) return undefined;
  return concatBytes(...[r, s].map((half) => bigintToBytes(half, front.group.scalarBytes)));
}

/**
 * Reads a signature as noble 1 does, which guesses the format and tries DER first. If the caller names a format that
 * differs from the guess, the call is left to noble, because old versions ignore the name.
 */
function guessedSignature(front: Front, value: unknown, named: unknown): [Uint8Array, format: string] | undefined {
  const bytes = bytesOf(front, value);
  if (!bytes) {
    const compact = named === undefined && typeof value === 'object' && compactOf(front, value);
    return compact ? [compact, 'compact'] : undefined;
  }
  const mayBeDer = bytes[0] === SEQUENCE && (bytes[1] === bytes.length - 2 || bytes[1] >= 0x80);
  const format = mayBeDer ? 'der' : 'compact';
  // Old versions cannot read DER's long form of a length.
  return (named ?? format) === format && !(mayBeDer && bytes[1] >= 0x80) ? [bytes, format] : undefined;
}

function verify(front: Front, [value, message, publicKey, options]: unknown[]): boolean | undefined {
  const { group, dialect } = front;
  const settings = settingsOf(front, options, SHARED_OPTIONS);
  if (!settings) return undefined;
  const { prehash, lowS = isLowSByDefault(front), format: named } = settings;
  const [signature, format] = dialect.isNoble1 ? (guessedSignature(front, value, named) ?? []) : [value, named];
  const [bytes, key] = [messageOf(front, message, prehash), sec1KeyOf(front, publicKey)];
  if (!isPlainBytes(signature) || !bytes || !key) return undefined;
  const request = readRequest(group, verifySettings(group, { lowS, prehash, format }), [signature, bytes, key]);
  return verdictFrom(request && verdictOn(group, request));
}

export function signatureCalls(front: Front, noble: NobleSigning, Point: NoblePointClass): FastCalls {
  const { group } = front;
  front.speedUpMethods(noble.Signature.prototype, {
    recoverPublicKey(messageHash) {
      const { recovery } = Object(this) as Record<string, unknown>;
      const [compact, digest] = [compactOf(front, this), messageOf(front, messageHash, false)];
      if (!compact || !digest || ![0, 1, 2, 3].includes(recovery as number)) return undefined;
      const options = { format: 'recovered', prehash: false, compressed: false };
      const key = recoverPublicKey(group, concatBytes([recovery as number], compact), digest, options);
      return pointFrom(group, Point, key);
    },
  });
  return {
    sign(message, secretKey, given) {
      // Without WebAssembly this throws, and noble then gets the call with its options unchanged.
      group.main.enter();
      const options = withCurveInNonce(front, given);
      return signFast(front, noble, [message, secretKey, options]) ?? noble.sign(message, secretKey, options);
    },
    verify: (...args) => verify(front, args),
    recoverPublicKey(signature, message, options) {
      const settings = settingsOf(front, options, ['prehash']);
      if (!settings || !isPlainBytes(signature) || !isPlainBytes(message)) return undefined;
      return recoverPublicKey(group, signature, message, { format: 'recovered', prehash: settings.prehash });
    },
  };
}
