// The functions of tiny-secp256k1 2.2, with its results, nulls and throws. Only whether a tweak is zero shows in the time.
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
  isZero,
  readPoint,
  readSignature,
  withEvenY,
  withoutHybrid,
} from './tiny-secp256k1/arguments.js';

export { isPrivate } from './tiny-secp256k1/arguments.js';

export type TweakParity = 0 | 1;
export type RecoveryIdType = 0 | 1 | 2 | 3;

export interface XOnlyPointAddTweakResult {
  parity: TweakParity;
  xOnlyPubkey: Uint8Array;
}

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

/** There is no context to set up. */
export function __initializeContext(): void {}

export const isPoint = (p: Uint8Array): boolean => isBytes(p, 33, 65) && secp256k1.isValidPublicKey(withoutHybrid(p));

export const isPointCompressed = (p: Uint8Array): boolean => isBytes(p, 33) && isPoint(p);

export const isXOnlyPoint = (p: Uint8Array): boolean => isBytes(p, 32) && isPoint(withEvenY(p));

export function pointAdd(pA: Uint8Array, pB: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkLengths(ANY_FORM, pA, pB);
  return encode(readPoint(pA).add(readPoint(pB)), compressed, pA);
}

export function pointAddScalar(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkLengths(ANY_FORM, p);
  checkTweak(tweak);
  return encode(addTweak(readPoint(p), tweak), compressed, p);
}

export function pointMultiply(p: Uint8Array, tweak: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkLengths(ANY_FORM, p);
  checkTweak(tweak);
  const point = readPoint(p);
  return encode(point.multiply(tweak), compressed, p);
}

export function pointCompress(p: Uint8Array, compressed?: boolean): Uint8Array {
  checkLengths(ANY_FORM, p);
  return readPoint(p).toBytes(isCompressed(compressed, p));
}

export function pointFromScalar(d: Uint8Array, compressed?: boolean): Uint8Array | null {
  checkPrivate(d);
  return secp256k1.getPublicKey(d, isCompressed(compressed));
}

export function xOnlyPointFromScalar(d: Uint8Array): Uint8Array {
  checkPrivate(d);
  return secp256k1.getPublicKey(d).slice(1);
}

export const xOnlyPointFromPoint = (p: Uint8Array): Uint8Array => pointCompress(p, true).slice(1);

export function xOnlyPointAddTweak(p: Uint8Array, tweak: Uint8Array): XOnlyPointAddTweakResult | null {
  checkLengths(X_ONLY, p);
  const sum = pointAddScalar(withEvenY(p), tweak);
  return sum && { parity: (sum[0] & 1) as TweakParity, xOnlyPubkey: sum.slice(1) };
}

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

export const privateAdd = (d: Uint8Array, tweak: Uint8Array): Uint8Array | null => tweaked('add', d, tweak);

export const privateSub = (d: Uint8Array, tweak: Uint8Array): Uint8Array | null => tweaked('sub', d, tweak);

export function privateNegate(d: Uint8Array): Uint8Array {
  checkPrivate(d);
  return secp256k1.scalars.neg(d);
}

export function signRecoverable(h: Uint8Array, d: Uint8Array, e?: Uint8Array): RecoverableSignature {
  checkSigning(h, d, e);
  const signed = secp256k1.sign(h, d, { prehash: false, format: 'recovered', extraEntropy: e });
  return { signature: signed.slice(1), recoveryId: signed[0] as RecoveryIdType };
}

export const sign = (h: Uint8Array, d: Uint8Array, e?: Uint8Array): Uint8Array => signRecoverable(h, d, e).signature;

/** Without `e` it is deterministic. */
export function signSchnorr(h: Uint8Array, d: Uint8Array, e?: Uint8Array): Uint8Array {
  checkSigning(h, d, e);
  return schnorr.sign(h, d, e ?? new Uint8Array(32));
}

/** Only `strict: true` refuses a high s. */
export function verify(h: Uint8Array, Q: Uint8Array, signature: Uint8Array, strict?: boolean): boolean {
  demand(isBytes(h, 32), 'Hash');
  checkLengths(ANY_FORM, Q);
  readSignature(signature);
  const isValid = secp256k1.verify(signature, h, withoutHybrid(Q), { prehash: false, lowS: strict === true });
  demand(isValid || isPoint(Q), 'Point');
  return isValid;
}

export function verifySchnorr(h: Uint8Array, Q: Uint8Array, signature: Uint8Array): boolean {
  demand(isBytes(h, 32), 'Hash');
  checkLengths(X_ONLY, Q);
  readSignature(signature);
  const isValid = schnorr.verify(signature, h, Q);
  demand(isValid || isXOnlyPoint(Q), 'Point');
  return isValid;
}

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
  // It asks this of r even where the x of R is r + n.
  demand(isXOnlyPoint(signature.subarray(0, 32)), 'Signature');
  const options = { prehash: false, format: 'recovered', compressed: isCompressed(compressed) } as const;
  return unless('INVALID_SIGNATURE', () =>
    secp256k1.recoverPublicKey(concatBytes([recoveryId], signature), h, options),
  );
}
