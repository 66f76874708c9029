import type { EcdsaCalls } from '../curve.js';
import type { Group } from '../group.js';
import { convertSignature, importSignature } from './ecdsa/convert.js';
import { recoverPublicKey, sign } from './ecdsa/sign.js';
import { verifyMany } from './ecdsa/verify-many.js';
import { verify, verifyOrThrow } from './ecdsa/verify.js';

export const ecdsaCalls = (group: Group): EcdsaCalls => ({
  sign: (message, secretKey, options) => sign(group, message, secretKey, options),
  verify: (signature, message, publicKey, options) => verify(group, [signature, message, publicKey], options),
  verifyOrThrow: (signature, message, publicKey, options) =>
    verifyOrThrow(group, [signature, message, publicKey], options),
  verifyMany: (items, options) => verifyMany(group, items, options),
  recoverPublicKey: (signature, message, options) => recoverPublicKey(group, signature, message, options),
  convertSignature: (signature, from, to, options) => convertSignature(group, [signature, from, to], options),
  importSignature: (signature) => importSignature(group, signature),
});
