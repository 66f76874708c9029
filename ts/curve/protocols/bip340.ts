import type { Kernels } from '../../field/kernel.js';
import { requireBytes, type Bytes, type Output } from '../../runtime/bytes.js';
import { FieldcurveError } from '../../runtime/error.js';
import { randomBytes } from '../../runtime/random.js';
import type { OnKernels, SchemeCalls, Signer } from '../curve.js';
import type { Group } from '../group.js';
import type { CurveDescription } from '../parameters.js';
import { isValidSecret, keygenOf, newSecret, requireSecret } from '../raw-keys.js';
import { curveWithVariants } from '../variants.js';
import { SCHEME_BYTES, derivePublicKey, expandedKey, sign, signerOf } from './scheme/sign.js';
import { verifyMany } from './scheme/verify-many.js';
import { isValidPublicKey, verify, verifyOrThrow } from './scheme/verify.js';

/**
 * Schnorr signatures on secp256k1, as in BIP 340. A secret key is a big-endian number from 1 to n − 1 in 32 bytes, and
 * a public key is the 32-byte x of its point. Every call is synchronous, and throws a `FieldcurveError` with the code
 * `INVALID_TYPE` for an argument of the wrong type.
 */
export interface Schnorr extends OnKernels<Schnorr>, SchemeCalls<[]> {
  /**
   * Signs a message of any length in constant time, and gives 64 bytes.
   * @param auxRand 32 bytes that are mixed into the nonce. By default they are random.
   * @throws `INVALID_SECRET_KEY` if the key is invalid, or `INVALID_ARGUMENT` if `auxRand` is not 32 bytes long.
   * @throws `NO_RANDOMNESS` if there is no `auxRand` and `crypto.getRandomValues` cannot be used.
   */
  readonly sign: (message: Bytes, secretKey: Bytes, auxRand?: Bytes) => Output;
  /**
   * Makes a signer, which keeps a copy of the secret and signs in about half the time. Call its `wipe` when done.
   * @throws `INVALID_SECRET_KEY` if the key is invalid.
   */
  readonly signer: (secretKey: Bytes) => Signer<[auxRand?: Bytes]>;
}

export function auxiliaryOf(value: unknown): Uint8Array {
  const bytes = value === undefined ? randomBytes(SCHEME_BYTES) : requireBytes(value, 'auxRand');
  if (bytes.length === SCHEME_BYTES) return bytes;
  throw new FieldcurveError('INVALID_ARGUMENT', `auxRand has ${bytes.length} bytes, not 32.`);
}

const schnorrOn = (group: Group, using: Schnorr['using']): Schnorr => ({
  name: group.description.name,
  using,
  get kernels() {
    return group.kernels;
  },
  keygen: keygenOf(
    (seed) => newSecret(group, seed),
    (secret) => derivePublicKey(group, secret),
  ),
  getPublicKey: (secretKey) => derivePublicKey(group, requireSecret(group, secretKey, 'secretKey')),
  isValidSecretKey: (bytes) => isValidSecret(group, requireBytes(bytes, 'bytes')),
  isValidPublicKey: (bytes) => isValidPublicKey(group, bytes),
  sign: (message, secretKey, auxRand) => sign(group, message, secretKey, auxiliaryOf(auxRand)),
  signer: (secretKey, extra?: unknown) => signerOf(group, expandedKey(group, secretKey, extra), auxiliaryOf),
  verify: (signature, message, publicKey) => verify(group, [signature, message, publicKey], false),
  verifyOrThrow: (signature, message, publicKey) => verifyOrThrow(group, [signature, message, publicKey], false),
  verifyMany: (items) => verifyMany(group, items, false),
});

export const bip340 = (description: CurveDescription, kernels: Kernels): Schnorr =>
  curveWithVariants(description, kernels, schnorrOn);
