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

export interface Ed25519VerifyOptions {
  /** Follow ZIP 215, which also takes keys of small order and encodings that are not canonical. Default `false`. */
  readonly zip215?: boolean;
}

export type Ed25519Point = EdwardsPoint<Ed25519>;

/** RFC 8032, with the cofactored equation. A secret key is the 32-byte seed. */
export interface Ed25519
  extends OnKernels<Ed25519>, SchemeCalls<[options?: Ed25519VerifyOptions]>, OkpKeyFiles, EdwardsCalls<Ed25519> {
  readonly sign: (message: Bytes, secretKey: Bytes) => Output;
  readonly signer: (secretKey: Bytes) => Signer;
  /** The key that `x25519` derives from `toX25519SecretKey`'s result. Throws unless the point has order n. */
  readonly toX25519PublicKey: (publicKey: Bytes) => Output;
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
