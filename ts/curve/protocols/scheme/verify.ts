// Verification for wasm/protocol/scheme.h. A claim is a signature, its key and the hash that binds them to the message.
import { Flag, Status, TableOf } from '../../../runtime/binding.js';
import { requireBytes } from '../../../runtime/bytes.js';
import { FieldcurveError } from '../../../runtime/error.js';
import type { CurveInstance } from '../../bound-curve.js';
import type { Group } from '../../group.js';
import { feedMessage } from '../../message.js';
import { badPublicKey, encodingFault } from '../../raw-keys.js';
import { SCHEME_BYTES } from './sign.js';

export const enterToVerify = (group: Group): CurveInstance => group.main.enterWith(TableOf.baseMultiples);

/**
 * Leaves the claim in the result slot, and gives its size in bytes. It gives 0 if the signature or the key has the
 * wrong length, and so cannot verify.
 */
export function makeClaim(group: Group, values: readonly unknown[], where = ''): number {
  const [signature, message, key] = ['signature', 'message', 'publicKey'].map((name, i) =>
    requireBytes(values[i], where + name),
  );
  if (signature.length !== 2 * SCHEME_BYTES || key.length !== SCHEME_BYTES) return 0;
  const instance = enterToVerify(group);
  instance.slots.signature.set(signature);
  instance.slots.key.set(key);
  instance.call.start_claim();
  return instance.call.finish_claim(feedMessage(instance, message, Flag.messageContinues)[1]);
}

/** Verifies one signature, and gives a `Status`, or `undefined` if the signature or the key has the wrong length. */
export const verdictOn = (group: Group, values: readonly unknown[], lenient: boolean): number | undefined =>
  makeClaim(group, values) ? enterToVerify(group).call.verify_claim_var(Number(lenient)) : undefined;

export const verify = (group: Group, values: readonly unknown[], lenient: boolean): boolean =>
  verdictOn(group, values, lenient) === Status.ok;

export function faultOf(status: number): string | undefined {
  if (status === Status.smallOrder) return 'has small order, so anyone could sign under it';
  return encodingFault(status);
}

export function wrongKeyLength(group: Group, length: number): FieldcurveError {
  const isBip340 = group.description.name === 'schnorr';
  const advice = isBip340 ? 'Leave out the first byte of a compressed key' : 'For a key file, use importPublicKey';
  return badPublicKey(group, 'publicKey', `has ${length} bytes, not 32. ${advice}`);
}

export function verifyOrThrow(group: Group, values: readonly unknown[], lenient: boolean): void {
  const status = verdictOn(group, values, lenient);
  if (status === Status.ok) return;
  const badSignature = (fault: string): Error => new FieldcurveError('INVALID_SIGNATURE', `signature ${fault}.`);
  if (status === undefined) {
    const [signature, key] = [values[0], values[2]].map((value) => requireBytes(value, '').length);
    if (key !== SCHEME_BYTES) throw wrongKeyLength(group, key);
    const isTaproot = signature === 65 && group.description.name === 'schnorr';
    const advice = isTaproot
      ? ". Taproot's last byte is the sighash type: compute the message by it, and leave it out"
      : '';
    throw badSignature(`has ${signature} bytes, not 64${advice}`);
  }
  const keyFault = faultOf(status);
  if (keyFault) throw badPublicKey(group, 'publicKey', keyFault);
  if (status > Status.secondArgument) throw badSignature('has an R that is not the canonical encoding of a point');
  if (status === Status.signatureRange) throw badSignature('has an s that is not below n');
  throw new FieldcurveError('SIGNATURE_MISMATCH', 'signature does not match this message and publicKey.');
}

export function isValidPublicKey(group: Group, value: unknown): boolean {
  const key = requireBytes(value, 'bytes');
  if (key.length !== SCHEME_BYTES) return false;
  const instance = group.main.enter();
  instance.slots.key.set(key);
  return instance.call.check_key_var() === Status.ok;
}
