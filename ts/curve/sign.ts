import { FieldcurveError } from '../runtime/error.js';
import { Slot, Status, TableKind } from './calls.js';
import { readSlot, withSecrets, type Engine } from './engine.js';
import { RECOVER_OPTIONS, SIGN_OPTIONS, callOnMessage, readOptions, requireFormat, requireMessage } from './options.js';
import { encodeRecord, readRecord, requireSecret, secretOutOfRange } from './raw-keys.js';
import { encodeSignature, requireSignature, signatureOutOfRange } from './signature.js';

export function sign(engine: Engine, message: unknown, secretKey: unknown, options: unknown): Uint8Array<ArrayBuffer> {
  const { flags, format, entropy } = readOptions(engine, options, SIGN_OPTIONS, true);
  const bytes = requireMessage(message, flags, 'message');
  const secret = requireSecret(engine, secretKey, 'secretKey');
  const instance = engine.enterWithBaseTable();
  return withSecrets(instance, [secret], () => {
    if (entropy) instance.bytes.set(entropy, instance.io + Slot.entropy);
    const status = callOnMessage(instance, 'sign_message', bytes, flags, entropy?.length);
    if (status === Status.badSecret) throw secretOutOfRange(engine, 'secretKey');
    if (status === Status.noNonce) {
      throw new FieldcurveError('UNSUPPORTED', 'No nonce gives a signature of this message: the group is too small.');
    }
    return encodeSignature(readSlot(instance, Slot.signature, 1 + 2 * engine.scalarBytes), format);
  });
}

export function recoverPublicKey(
  engine: Engine,
  signature: unknown,
  message: unknown,
  options: unknown,
): Uint8Array<ArrayBuffer> {
  const { flags } = readOptions(engine, options, RECOVER_OPTIONS, false);
  const bytes = requireMessage(message, flags, 'message');
  const full = requireSignature(engine, signature, requireFormat(engine, 'recovered', 'format'));
  const instance = engine.enter();
  engine.useTable(instance, TableKind.baseMultiples);
  instance.bytes.set(full, instance.io + Slot.signature);
  const status = callOnMessage(instance, 'recover_key_var', bytes, flags);
  if (status === Status.signatureRange) throw signatureOutOfRange();
  if (status !== Status.ok) {
    throw new FieldcurveError(
      'INVALID_SIGNATURE',
      'signature gives no public key with this recovery byte and message.',
    );
  }
  return encodeRecord(readRecord(engine), true);
}
