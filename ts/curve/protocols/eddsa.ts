import type { Kernels } from '../../field/kernel.js';
import { okpKeyFiles, type OkpKeyFiles } from '../../keys/okp.js';
import { optionalBoolean, requireMembers } from '../../runtime/arguments.js';
import type { Bytes, Output } from '../../runtime/bytes.js';
import { FieldcurveError } from '../../runtime/error.js';
import type { OnKernels, SchemeCalls, Signer } from '../curve.js';
import type { Group } from '../group.js';
import type { CurveDescription } from '../parameters.js';
import { curveWithVariants } from '../variants.js';
import { edwardsCalls, type EdwardsCalls, type EdwardsPoint } from './edwards.js';
import { derivePublicKey, expandedKey, sign, signerOf } from './scheme/sign.js';
import { toX25519PublicKey, toX25519SecretKey } from './scheme/to-x25519.js';
import { verifyMany } from './scheme/verify-many.js';
import { isValidPublicKey, verify, verifyOrThrow } from './scheme/verify.js';
import { seedKeys } from './seed-keys.js';

/** The options of Ed25519's `verify`, `verifyOrThrow` and `verifyMany`. */
export interface Ed25519VerifyOptions {
  /**
   * Whether to follow ZIP 215, which also accepts keys of small order and encodings that are not canonical. The default
   * is `false`.
   */
  readonly zip215?: boolean;
}

/**
 * An immutable point of Ed25519's curve. It is in the subgroup of order n, unless it comes from a point decoded with
 * `anyOrder`. Its arithmetic and `toBytes` are constant time, unless a method says otherwise.
 */
export type Ed25519Point = EdwardsPoint<Ed25519>;

/**
 * Ed25519 signatures, as in RFC 8032 with the cofactored equation, and the group that they use. A secret key is the
 * 32-byte seed, and a public key has 32 bytes. Every call is synchronous, and throws a `FieldcurveError` with the code
 * `INVALID_TYPE` for an argument of the wrong type, or `INVALID_OPTION` for an unknown option.
 */
export interface Ed25519
  extends OnKernels<Ed25519>, SchemeCalls<[options?: Ed25519VerifyOptions]>, OkpKeyFiles, EdwardsCalls<Ed25519> {
  /**
   * Signs a message in constant time, and gives 64 bytes. The same key and message always give the same signature.
   * @throws `INVALID_SECRET_KEY` if the key is not 32 bytes long.
   */
  readonly sign: (message: Bytes, secretKey: Bytes) => Output;
  /**
   * Makes a signer, which keeps a copy of the secret and signs in about half the time. Call its `wipe` when done.
   * @throws `INVALID_SECRET_KEY` if the key is not 32 bytes long.
   */
  readonly signer: (secretKey: Bytes) => Signer;
  /**
   * Converts a public key to the 32-byte X25519 key that matches `toX25519SecretKey`, as libsodium does. It takes
   * variable time.
   * @throws `INVALID_PUBLIC_KEY` unless the key encodes a point of order n.
   */
  readonly toX25519PublicKey: (publicKey: Bytes) => Output;
  /**
   * Converts a secret key to a 32-byte X25519 secret key, as libsodium does, in constant time.
   * @throws `INVALID_SECRET_KEY` if the key is not 32 bytes long.
   */
  readonly toX25519SecretKey: (secretKey: Bytes) => Output;
}

const isLenient = (options: unknown): boolean =>
  options !== undefined && optionalBoolean(requireMembers(options, 'options', ['zip215']).zip215, 'zip215', false);

function noAuxiliary(extra: unknown): Uint8Array | undefined {
  if (extra === undefined) return undefined;
  throw new FieldcurveError('INVALID_OPTION', 'ed25519.sign takes no public key, context or options.');
}

function ed25519On(group: Group, using: Ed25519['using']): Ed25519 {
  const keys = {
    ...seedKeys(group, derivePublicKey),
    isValidPublicKey: (bytes: Bytes) => isValidPublicKey(group, bytes),
  };
  const self: Ed25519 = {
    name: group.description.name,
    using,
    get kernels() {
      return group.kernels;
    },
    ...keys,
    ...edwardsCalls(group, () => self),
    ...okpKeyFiles({ name: 'ed25519', ...keys }),
    sign: (message, secretKey, extra?: unknown) => sign(group, message, secretKey, noAuxiliary(extra)),
    signer: (secretKey, extra?: unknown) => signerOf(group, expandedKey(group, secretKey, extra), noAuxiliary),
    verify: (signature, message, publicKey, options) =>
      verify(group, [signature, message, publicKey], isLenient(options)),
    verifyOrThrow: (signature, message, publicKey, options) =>
      verifyOrThrow(group, [signature, message, publicKey], isLenient(options)),
    verifyMany: (items, options) => verifyMany(group, items, isLenient(options)),
    toX25519PublicKey: (publicKey) => toX25519PublicKey(group, publicKey),
    toX25519SecretKey: (secretKey) => toX25519SecretKey(group, secretKey),
  };
  return self;
}

export const eddsa = (description: CurveDescription, kernels: Kernels): Ed25519 =>
  curveWithVariants(description, kernels, ed25519On);
