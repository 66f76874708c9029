// Secret keys and SEC 1 public keys as bytes: what can be checked here, and the words for what the module finds.
import { requireBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { randomBytes } from '../runtime/random.js';
import { Base, Slot, Status } from './calls.js';
import { readSlot, withSecrets, type Engine } from './engine.js';

/** Checks the width. The range is checked in the module, in constant time. */
export function requireSecret(engine: Engine, value: unknown, name: string): Uint8Array {
  const secret = requireBytes(value, name);
  if (secret.length === engine.scalarBytes) return secret;
  const fault = `${name} has ${secret.length} bytes, but a ${engine.description.name} secret key has ${engine.scalarBytes}`;
  throw new FieldcurveError('INVALID_SECRET_KEY', `${fault}. For a key file or a shortened key, use importSecretKey.`);
}

export function secretOutOfRange(engine: Engine, name: string): FieldcurveError {
  const fault = `${name} is not in 1…n−1 for ${engine.description.name}`;
  return new FieldcurveError('INVALID_SECRET_KEY', `${fault}. Make a key with keygen.`);
}

export function isValidSecret(engine: Engine, secret: Uint8Array): boolean {
  if (secret.length !== engine.scalarBytes) return false;
  const instance = engine.enter();
  return withSecrets(instance, [secret], () => instance.call.check_secret() !== 0);
}

/** Uniform in 1…n−1: as many random bits as n has, drawn again if out of range. */
export function randomSecret(engine: Engine): Uint8Array<ArrayBuffer> {
  for (let attempt = 0; attempt < 256; attempt++) {
    const secret = randomBytes(engine.scalarBytes);
    secret[0] &= 0xff >> (8 * engine.scalarBytes - engine.orderBits);
    if (isValidSecret(engine, secret)) return secret;
  }
  throw new FieldcurveError('NO_RANDOMNESS', 'crypto.getRandomValues gives no usable key. Is it a mock?');
}

/** Why the length or the first byte rules a public key out, if one does. */
export function shapeFault({ coordinateBytes }: Engine, key: Uint8Array): string | undefined {
  const prefix = key[0];
  if (key.length === 1 + coordinateBytes) {
    return prefix === 2 || prefix === 3
      ? undefined
      : 'is as long as a compressed key, but starts with neither 02 nor 03';
  }
  if (key.length === 1 + 2 * coordinateBytes) {
    if (prefix === 6 || prefix === 7) return 'is in hybrid form, which only importPublicKey reads';
    return prefix === 4 ? undefined : 'is as long as an uncompressed key, but does not start with 04';
  }
  if (key.length === 1 && prefix === 0) return 'is the identity';
  const lengths = `${1 + coordinateBytes} compressed or ${1 + 2 * coordinateBytes} uncompressed`;
  return `has ${key.length} bytes, not ${lengths}. For a key file or a bare x‖y, use importPublicKey`;
}

/** The words for a status about a public key. */
export function pointFault(status: number): string | undefined {
  if (status === Status.coordinateRange) return "has a coordinate that is not below the field's order";
  if (status === Status.notOnCurve) return 'is not on the curve. Is it a key of another curve?';
  return status === Status.notInSubgroup ? 'is on the curve, but outside the subgroup of order n' : undefined;
}

export function badPublicKey(engine: Engine, name: string, fault: string): FieldcurveError {
  const message = `${name} is not a ${engine.description.name} public key: it ${fault}`;
  return new FieldcurveError('INVALID_PUBLIC_KEY', message.endsWith('?') ? message : `${message}.`);
}

/** Validates a public key, leaving its record in the result slot if that is wanted. */
export function publicKeyFault(engine: Engine, key: Uint8Array, wantRecord = false): string | undefined {
  const fault = shapeFault(engine, key);
  if (fault) return fault;
  const instance = engine.enter();
  instance.bytes.set(key, instance.io + Slot.key);
  return pointFault(instance.call.decode_point_var(Number(wantRecord)));
}

/** A record is the compressed encoding and then y, so either encoding is a copy away. */
export function encodeRecord(record: Uint8Array, compressed: boolean): Uint8Array<ArrayBuffer> {
  const bytes = record.slice(0, compressed ? (record.length + 1) / 2 : record.length);
  if (!compressed) bytes[0] = 4;
  return bytes;
}

export const readRecord = (engine: Engine): Uint8Array =>
  readSlot(engine.enter(), Slot.result, 1 + 2 * engine.coordinateBytes);

export function publicKeyOf(engine: Engine, secret: Uint8Array, compressed: boolean): Uint8Array<ArrayBuffer> {
  const instance = engine.enterWithBaseTable();
  return withSecrets(instance, [secret], () => {
    if (instance.call.multiply_by(Base.baseTable, 0) !== Status.ok) throw secretOutOfRange(engine, 'secretKey');
    return encodeRecord(readRecord(engine), compressed);
  });
}
