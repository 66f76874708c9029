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

/** BIP 340. A secret key is one of secp256k1's, and a public key is its x alone. */
export interface Schnorr extends OnKernels<Schnorr>, SchemeCalls<[]> {
  /** `auxRand` is 32 bytes, random by default. */
  readonly sign: (message: Bytes, secretKey: Bytes, auxRand?: Bytes) => Output;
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
