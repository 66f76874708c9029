// The functions of tiny-secp256k1 2.2, with its results, nulls and errors. Secret keys and tweaks are handled in
// constant time, except that the time shows whether a tweak is zero.
import type { Point } from '../curve/curve.js';
import { schnorr } from '../curves/schnorr.js';
import { secp256k1 } from '../curves/secp256k1.js';
import { concatBytes, equalBytes } from '../runtime/bytes.js';
import { isBytes, unless } from './common.js';
import {
  ANY_FORM,
  X_ONLY,
  checkLengths,
  checkPrivate,
  checkSigning,
  checkTweak,
  demand,
  isPrivate as isSecretKey,
  isZero,
  readPoint,
  readSignature,
  withEvenY,
  withoutHybrid,
} from './tiny-secp256k1/arguments.js';

/** The parity of a point's y: 0 if it is even, and 1 if it is odd. */
export type TweakParity = 0 | 1;
/** An ECDSA recovery id: the parity of the nonce point's y, plus 2 if its x is not below n. */
export type RecoveryIdType = 0 | 1 | 2 | 3;

/** A tweaked key, as its 32-byte x and the parity of its y. */
export interface XOnlyPointAddTweakResult {
  parity: TweakParity;
  xOnlyPubkey: Uint8Array;
}

/** A 64-byte ECDSA signature r‖s, with the id that `recover` needs. */
export interface RecoverableSignature {
  signature: Uint8Array;
  recoveryId: RecoveryIdType;
}

/** Any truthy value compresses. By default a result has the form of the point that it came from. */
const isCompressed = (compressed: unknown, like?: Uint8Array): boolean =>
  compressed === undefined ? like?.length !== 65 : Boolean(compressed);

const encode = (point: Point, compressed: boolean | undefined, like: Uint8Array): Uint8Array | null =>
  point.is0() ? null : point.toBytes(isCompressed(compressed, like));

const addTweak = (point: Point, tweak: Uint8Array): Point => point.add(secp256k1.Point.BASE.multiply(tweak));

/** Does nothing, because there is no context to set up. It exists to match tiny-secp256k1. */
export function __initializeContext(): void {}

/** Tells whether `d` is a secret key: a big-endian number from 1 to n − 1, in 32 bytes. */
export const isPrivate: (d: Uint8Array) => boolean = isSecretKey;

/** Tells whether `p` is the SEC 1 encoding of a point, in 33 or 65 bytes. */
export const isPoint = (p: Uint8Array): boolean => isBytes(p, 33, 65) && secp256k1.isValidPublicKey(withoutHybrid(p));

/** Tells whether `p` is the compressed SEC 1 encoding of a point, in 33 bytes. */
export const isPointCompressed = (p: Uint8Array): boolean => isBytes(p, 33) && isPoint(p);

/** Tells whether `p` is the 32-byte x of a point, as in BIP 340. */
export const isXOnlyPoint = (p: Uint8Array): boolean => isBytes(p, 32) && isPoint(withEvenY(p));

/** Gives pA + pB, or `null` if that is the identity. By default it is compressed if `pA` is. */
export function pointAdd(pA: Uint8Array, pB: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkLengths(ANY_FORM, pA, pB);
  return encode(readPoint(pA).add(readPoint(pB)), compressed, pA);
}

/** Gives p + tweak·G, or `null` if that is the identity. By default it is compressed if `p` is. */
export function pointAddScalar(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkLengths(ANY_FORM, p);
  checkTweak(tweak);
  return encode(addTweak(readPoint(p), tweak), compressed, p);
}

/** Gives tweak·p, or `null` if the tweak is 0. By default it is compressed if `p` is. */
export function pointMultiply(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkLengths(ANY_FORM, p);
  checkTweak(tweak);
  const point = readPoint(p);
  return encode(point.multiply(tweak), compressed, p);
}

/**
 * Encodes a point again, in 33 bytes if `compressed` is true and in 65 if it is false. By default it keeps its form.
 */
export function pointCompress(p: Uint8Array, compressed?: boolean): Uint8Array {
  checkLengths(ANY_FORM, p);
  return readPoint(p).toBytes(isCompressed(compressed, p));
}

/** Gives the public key of the secret key `d`. It is compressed by default. */
export function pointFromScalar(d: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkPrivate(d);
  return secp256k1.getPublicKey(d, isCompressed(compressed));
}

/** Gives the 32-byte x of the public key of the secret key `d`. */
export function xOnlyPointFromScalar(d: Uint8Array): Uint8Array {
  checkPrivate(d);
  return secp256k1.getPublicKey(d).slice(1);
}

/** Gives the 32-byte x of a SEC 1 point. */
export const xOnlyPointFromPoint = (p: Uint8Array): Uint8Array => pointCompress(p, true).slice(1);

/** Adds tweak·G to a 32-byte x-only key, as Taproot does. It gives `null` if the sum is the identity. */
export function xOnlyPointAddTweak(p: Uint8Array, tweak: Uint8Array): XOnlyPointAddTweakResult | null {
  checkLengths(X_ONLY, p);
  const sum = pointAddScalar(withEvenY(p), tweak);
  return sum && { parity: (sum[0] & 1) as TweakParity, xOnlyPubkey: sum.slice(1) };
}

/** Tells whether `xOnlyPointAddTweak(point, tweak)` gives `resultToCheck`, and `tweakParity` if that is passed. */
export function xOnlyPointAddTweakCheck(
  point: Uint8Array,
  tweak: Uint8Array,
  resultToCheck: Uint8Array,
  tweakParity?: TweakParity,
): boolean {
  checkLengths(X_ONLY, point, resultToCheck);
  checkTweak(tweak);
  demand([undefined, 0, 1].includes(tweakParity), 'Parity (1 | 0)');
  const sum = xOnlyPointAddTweak(point, tweak);
  const isEqual = sum !== null && equalBytes(sum.xOnlyPubkey, resultToCheck);
  if (tweakParity === undefined) return isEqual;
  demand(isEqual || isXOnlyPoint(resultToCheck), 'Point');
  return isEqual && sum.parity === tweakParity;
}

function tweaked(operation: 'add' | 'sub', d: Uint8Array, tweak: Uint8Array): Uint8Array | null {
  checkPrivate(d);
  checkTweak(tweak);
  const result = secp256k1.scalars[operation](d, tweak);
  return isZero(result) ? null : result;
}

/** Gives the secret key d + tweak modulo n, or `null` if that is 0. */
export const privateAdd = (d: Uint8Array, tweak: Uint8Array): Uint8Array | null => tweaked('add', d, tweak);

/** Gives the secret key d − tweak modulo n, or `null` if that is 0. */
export const privateSub = (d: Uint8Array, tweak: Uint8Array): Uint8Array | null => tweaked('sub', d, tweak);

/** Gives the secret key n − d. */
export function privateNegate(d: Uint8Array): Uint8Array {
  checkPrivate(d);
  return secp256k1.scalars.neg(d);
}

/** Signs as `sign` does, and also gives the recovery id. */
export function signRecoverable(h: Uint8Array, d: Uint8Array, e?: Uint8Array): RecoverableSignature {
  checkSigning(h, d, e);
  const signed = secp256k1.sign(h, d, { prehash: false, format: 'recovered', extraEntropy: e });
  return { signature: signed.slice(1), recoveryId: signed[0] as RecoveryIdType };
}

/**
 * Signs the 32-byte digest `h` with the secret key `d`, by ECDSA and RFC 6979, and gives r‖s with a low s. `e` is 32
 * optional bytes of additional data for the nonce.
 */
export const sign = (h: Uint8Array, d: Uint8Array, e?: Uint8Array): Uint8Array => signRecoverable(h, d, e).signature;

/**
 * Signs the 32-byte message `h` with the secret key `d`, by BIP 340. `e` is 32 bytes of auxiliary randomness. Its
 * default is all zeros, which makes the signature deterministic.
 */
export function signSchnorr(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Uint8Array {
  checkSigning(h, d, e);
  return schnorr.sign(h, d, e ?? new Uint8Array(32));
}

/**
 * Tells whether r‖s is an ECDSA signature of the 32-byte digest `h` under the public key `Q`. Only `strict: true`
 * refuses a high s. A malformed argument throws a `TypeError`.
 */
export function verify(h: Uint8Array, Q: Uint8Array, signature: Uint8Array, strict?: boolean): boolean {
  demand(isBytes(h, 32), 'Hash');
  checkLengths(ANY_FORM, Q);
  readSignature(signature);
  const isValid = secp256k1.verify(signature, h, withoutHybrid(Q), { prehash: false, lowS: strict === true });
  demand(isValid || isPoint(Q), 'Point');
  return isValid;
}

/**
 * Tells whether a BIP 340 signature of the 32-byte message `h` is valid under the x-only key `Q`. A malformed argument
 * throws a `TypeError`.
 */
export function verifySchnorr(h: Uint8Array, Q: Uint8Array, signature: Uint8Array): boolean {
  demand(isBytes(h, 32), 'Hash');
  checkLengths(X_ONLY, Q);
  readSignature(signature);
  const isValid = schnorr.verify(signature, h, Q);
  demand(isValid || isXOnlyPoint(Q), 'Point');
  return isValid;
}

/**
 * Gives the public key that signed the 32-byte digest `h`, or `null` if there is none. It is uncompressed by default. A
 * malformed argument throws a `TypeError`.
 */
export function recover(
  h: Uint8Array,
  signature: Uint8Array,
  recoveryId: RecoveryIdType,
  compressed = false,
): Uint8Array | null {
  demand(isBytes(h, 32), 'Hash');
  const [r, s] = readSignature(signature);
  const badId = () => new TypeError('Bad Recovery Id');
  if (![0, 1, 2, 3].includes(recoveryId)) throw badId();
  demand(r && s, 'Signature');
  if (recoveryId > 1 && r + secp256k1.params.n >= secp256k1.field.order) throw badId();
  // tiny-secp256k1 requires r to be the x of a point, even where the x of R is really r + n.
  demand(isXOnlyPoint(signature.subarray(0, 32)), 'Signature');
  const options = { prehash: false, format: 'recovered', compressed: isCompressed(compressed) } as const;
  return unless('INVALID_SIGNATURE', () =>
    secp256k1.recoverPublicKey(concatBytes([recoveryId], signature), h, options),
  );
}
