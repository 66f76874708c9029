import { optionalBoolean, requireMembers } from '../../../runtime/arguments.js';
import { FieldcurveError } from '../../../runtime/error.js';
import { Status, TableOf } from '../../../runtime/binding.js';
import type { Group } from '../../group.js';
import { feedMessage } from '../../message.js';
import { SIGN_OPTIONS, VERIFY_OPTIONS, hasRecoveryByte, readOptions, requireMessage } from './options.js';
import { encodeRecord, readRecord, requireSecret, secretOutOfRange } from '../../raw-keys.js';
import { encodeSignature, noRecoveryByte, requireSignature, signatureOutOfRange } from './signature.js';

export function sign(group: Group, message: unknown, secretKey: unknown, options: unknown): Uint8Array<ArrayBuffer> {
  const { flags, format, entropy } = readOptions(group, options, SIGN_OPTIONS, true);
  const bytes = requireMessage(message, flags, 'message');
  const secret = requireSecret(group, secretKey, 'secretKey');
  const instance = group.secret.enterWithBaseTable();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    if (entropy) instance.slots.entropy.set(entropy);
    const status = instance.call.sign_message(...feedMessage(instance, bytes, flags), entropy?.length ?? 0);
    if (status === Status.badSecret) throw secretOutOfRange(group, 'secretKey');
    if (status === Status.noNonce) {
      throw new FieldcurveError('UNSUPPORTED', 'No nonce gives a signature of this message: the group is too small.');
    }
    return encodeSignature(instance.slots.signature.slice(0, 1 + 2 * group.scalarBytes), format);
  });
}

export function recoverPublicKey(
  group: Group,
  signature: unknown,
  message: unknown,
  options: unknown = {},
): Uint8Array<ArrayBuffer> {
  const given = requireMembers(options, 'options', ['hash', 'prehash', 'format', 'compressed']);
  const { hash, prehash, format: named = 'recovered', compressed } = given;
  const { flags, format } = readOptions(group, { hash, prehash, format: named }, VERIFY_OPTIONS, false);
  const isCompressed = optionalBoolean(compressed, 'compressed', true);
  if (!hasRecoveryByte(format)) throw noRecoveryByte(format);
  const bytes = requireMessage(message, flags, 'message');
  const full = requireSignature(group, signature, format);
  const instance = group.public.enterWith(TableOf.baseMultiples);
  instance.slots.signature.set(full);
  const status = instance.call.recover_key_var(...feedMessage(instance, bytes, flags));
  if (status === Status.signatureRange) throw signatureOutOfRange();
  if (status !== Status.ok) {
    throw new FieldcurveError(
      'INVALID_SIGNATURE',
      'signature gives no public key with this recovery byte and message.',
    );
  }
  return encodeRecord(readRecord(group, instance), isCompressed);
}
