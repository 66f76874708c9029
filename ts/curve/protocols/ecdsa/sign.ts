import { optionalBoolean, requireMembers } from '../../../runtime/arguments.js';
import { FieldcurveError } from '../../../runtime/error.js';
import { Flag, HEDGE, Hash, SLOT_BYTES, Status, TableOf } from '../../../runtime/binding.js';
import { asciiBytes, requireBytes, viewBytes, type Output } from '../../../runtime/bytes.js';
import { randomBytes } from '../../../runtime/random.js';
import type { Group } from '../../group.js';
import { feedMessage, hashOf } from '../../message.js';
import { VERIFY_OPTIONS, hasRecoveryByte, isSecp256k1, readOptions, requireMessage } from './options.js';
import { encodeRecord, requireSecret, secretOutOfRange } from '../../raw-keys.js';
import { encodeSignature, noRecoveryByte, requireSignature, signatureOutOfRange } from './signature.js';

const SIGN_OPTIONS = [...VERIFY_OPTIONS, 'extraEntropy'] as const;

/** RFC 6979, section 3.6. */
function additionalData(extraEntropy: unknown): Uint8Array {
  if (extraEntropy === false) return new Uint8Array(0);
  const bytes = viewBytes(extraEntropy);
  if (bytes && bytes.length >= 1 && bytes.length <= SLOT_BYTES.entropy) return bytes;
  throw new FieldcurveError('INVALID_OPTION', 'extraEntropy must be true, false, or 1 to 1024 bytes.');
}

const curveDigests = /* @__PURE__ */ new WeakMap<Group, Uint8Array>();

/** The SHA-256 of the field, a, b and G, which fix n and h too. */
function digestOfCurve(group: Group): Uint8Array {
  let digest = curveDigests.get(group);
  if (!digest) {
    digest = hashOf(group.main.enter(), asciiBytes(group.identity), Hash.sha256);
    curveDigests.set(group, digest);
  }
  return digest;
}

export function sign(group: Group, message: unknown, secretKey: unknown, options: unknown = {}): Output {
  const given = requireMembers(options, 'options', SIGN_OPTIONS);
  const { flags, format } = readOptions(group, given, true);
  // RFC 6979's nonce ignores the curve, so only one curve may have it by default. Wallets rely on it on secp256k1.
  const { extraEntropy = !isSecp256k1(group) } = given;
  const isHedged = extraEntropy === true;
  // The random bytes are drawn before the arguments are read, because a polyfill of getRandomValues could run any code.
  const entropy = isHedged ? randomBytes(HEDGE.randomBytes) : additionalData(extraEntropy);
  const bytes = requireMessage(message, flags, 'message');
  const secret = requireSecret(group, secretKey, 'secretKey');
  const curveDigest = isHedged && digestOfCurve(group);
  const instance = group.main.enterWithBaseTable();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    instance.slots.entropy.set(entropy);
    if (curveDigest) {
      instance.slots.entropy.set(curveDigest, HEDGE.randomBytes);
      entropy.fill(0);
    }
    const fed = feedMessage(instance, bytes, flags | (isHedged ? Flag.hedged : 0));
    const status = instance.call.sign_message(...fed, entropy.length);
    if (status === Status.badSecret) throw secretOutOfRange(group, 'secretKey');
    if (status === Status.noNonce) {
      throw new FieldcurveError('UNSUPPORTED', 'No nonce gives a signature of this message: the group is too small.');
    }
    return encodeSignature(instance.slots.signature.subarray(0, 1 + 2 * group.scalarBytes), format);
  });
}

/**
 * Gives the default format. secp256k1 has none, because about 3 signatures in 1,000 give a wrong key and no error when
 * they are read in the wrong one of its three layouts.
 */
function onlyRecoverableFormat(group: Group): 'recovered' {
  if (!isSecp256k1(group)) return 'recovered';
  const choices = "'recovered', 'ethereum' or 'bitcoin'";
  throw new FieldcurveError(
    'INVALID_OPTION',
    `format is required on secp256k1: 65 bytes may be ${choices}. ERC-2098's 64 are 'ethereum'.`,
  );
}

export function recoverPublicKey(group: Group, signature: unknown, message: unknown, options: unknown = {}): Output {
  const given = requireMembers(options, 'options', ['hash', 'prehash', 'format', 'compressed']);
  const { hash, prehash, format: named = onlyRecoverableFormat(group), compressed } = given;
  const { flags, format } = readOptions(group, { hash, prehash, format: named }, false);
  if (!hasRecoveryByte(format)) throw noRecoveryByte(group, format);
  const bytes = requireMessage(message, flags, 'message');
  const full = requireSignature(group, signature, format);
  // Headers 27 to 30 sign for the address of the uncompressed key.
  const isUsuallyCompressed = format !== 'bitcoin' || requireBytes(signature, 'signature')[0] > 30;
  const isCompressed = optionalBoolean(compressed, 'compressed', isUsuallyCompressed);
  const instance = group.main.enterWith(TableOf.baseMultiples);
  instance.slots.signature.set(full);
  const status = instance.call.recover_key_var(...feedMessage(instance, bytes, flags));
  if (status === Status.signatureRange) throw signatureOutOfRange();
  if (status !== Status.ok) {
    throw new FieldcurveError(
      'INVALID_SIGNATURE',
      'signature gives no public key with this recovery byte and message.',
    );
  }
  return encodeRecord(group, instance.slots.result, isCompressed);
}
