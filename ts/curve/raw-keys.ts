// Secret keys and SEC 1 public keys as bytes: the checks made in JavaScript, and the messages for the module's checks.
import { From, Status } from '../runtime/binding.js';
import { requireBytes, type Output } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { deadRandomSource, randomBytes } from '../runtime/random.js';
import type { Keygen } from './curve.js';
import type { Group } from './group.js';

/** Checks the width. The range is checked in the module, in constant time. */
export function requireSecret(group: Group, value: unknown, name: string): Uint8Array {
  const secret = requireBytes(value, name);
  if (secret.length === group.scalarBytes) return secret;
  const fault = `${name} has ${secret.length} bytes, but a secret key of ${group.description.name} has ${group.scalarBytes}`;
  throw new FieldcurveError('INVALID_SECRET_KEY', `${fault}. For a key file or a shortened key, use importSecretKey.`);
}

export function secretOutOfRange(group: Group, name: string): FieldcurveError {
  const fault = `${name} is not in 1…n−1 for ${group.description.name}`;
  return new FieldcurveError('INVALID_SECRET_KEY', `${fault}. Make a key with keygen.`);
}

export function isValidSecret(group: Group, secret: Uint8Array): boolean {
  if (secret.length !== group.scalarBytes) return false;
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(secret);
    return instance.call.check_secret() !== 0;
  }, 1024);
}

/** Uniform in 1…n−1: as many random bits as n has, drawn again if out of range. */
function randomSecret(group: Group): Output {
  for (let attempt = 0; attempt < 256; attempt++) {
    const secret = randomBytes(group.scalarBytes);
    secret[group.isLittleEndian ? group.scalarBytes - 1 : 0] &= 0xff >> (8 * group.scalarBytes - group.orderBits);
    if (isValidSecret(group, secret)) return secret;
  }
  throw deadRandomSource();
}

/** Gives a random secret key, or the one that noble derives from a seed. A seed is 1.5 times as long as a key. */
export function newSecret(group: Group, seed?: Uint8Array): Output {
  if (!seed) return randomSecret(group);
  const length = Math.max(16, Math.ceil(1.5 * group.scalarBytes));
  if (seed.length !== length) {
    throw new FieldcurveError(
      'INVALID_ARGUMENT',
      `seed has ${seed.length} bytes, but ${group.description.name} needs ${length}.`,
    );
  }
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(seed);
    instance.call.secret_from_seed(length);
    return instance.slots.result.slice(0, group.scalarBytes);
  }, 1024);
}

export function keygenOf(secretFor: (seed?: Uint8Array) => Output, derive: (secret: Uint8Array) => Output): Keygen {
  return (seed, extra?: unknown) => {
    if (extra !== undefined)
      throw new FieldcurveError('INVALID_ARGUMENT', 'keygen takes a seed, and nothing after it.');
    const secretKey = secretFor(seed === undefined ? undefined : requireBytes(seed, 'seed'));
    return { secretKey, publicKey: derive(secretKey) };
  };
}

/** Why the length or the first byte rules a public key out, if one does. */
export function shapeFault({ coordinateBytes }: Group, key: Uint8Array): string | undefined {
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
  if (key.length === coordinateBytes)
    return `has ${key.length} bytes, as an x alone does. For a BIP 340 key, put the byte 02 before it, or use schnorr`;
  const lengths = `${1 + coordinateBytes} compressed or ${1 + 2 * coordinateBytes} uncompressed`;
  return `has ${key.length} bytes, not ${lengths}. For a key file or a bare x‖y, use importPublicKey`;
}

/** Describes the fault in a public key that a `Status` reports, if it reports one. */
export function pointFault(status: number): string | undefined {
  if (status === Status.coordinateRange) return "has a coordinate that is not below the field's order";
  if (status === Status.notOnCurve) return 'is not on the curve. Is it a key of another curve?';
  return status === Status.notInSubgroup ? 'is on the curve, but outside the subgroup of order n' : undefined;
}

/** Like `pointFault`, for Ed25519 and BIP 340, where one coordinate is the whole encoding. */
export const encodingFault = (status: number): string | undefined =>
  status === Status.coordinateRange ? 'is not a canonical encoding' : pointFault(status);

export function badPoint(group: Group, name: string, fault: string, kind = 'point'): FieldcurveError {
  const message = `${name} is not a ${kind} of ${group.description.name}: it ${fault}`;
  return new FieldcurveError('INVALID_PUBLIC_KEY', message.endsWith('?') ? message : `${message}.`);
}

export const badPublicKey = (group: Group, name: string, fault: string): FieldcurveError =>
  badPoint(group, name, fault, 'public key');

/** Validates a public key. If the point is wanted, it is left in the key slot, and its record in the result slot. */
export function publicKeyFault(group: Group, key: Uint8Array, wantPoint = false): string | undefined {
  const fault = shapeFault(group, key);
  if (fault) return fault;
  const instance = group.main.enter();
  instance.slots.key.set(key);
  return pointFault(instance.call.decode_point_var(Number(wantPoint)));
}

/** A record starts with the compressed encoding and goes on with y, so either encoding is a copy away. */
export function encodeRecord({ coordinateBytes }: Group, record: Uint8Array, compressed: boolean): Output {
  const bytes = record.slice(0, 1 + (compressed ? 1 : 2) * coordinateBytes);
  if (!compressed) bytes[0] = 4;
  return bytes;
}

/** Multiplies the base point, or the peer's key, by a secret. Only the product's encoding outlives the call. */
export function multiplyBySecret(group: Group, secret: Uint8Array, compressed: boolean, peer?: Uint8Array): Output {
  const instance = peer ? group.main.enter() : group.main.enterWithBaseTable();
  return instance.wiping(() => {
    const fault = peer && publicKeyFault(group, peer, true);
    if (fault) throw badPublicKey(group, 'publicKey', fault);
    instance.slots.secret.set(secret);
    const status = instance.call.multiply_by(peer ? From.point : From.baseTable);
    if (status === Status.ok) instance.call.settle_point();
    if (status !== Status.ok || instance.slots.result[0] === 0) throw secretOutOfRange(group, 'secretKey');
    return encodeRecord(group, instance.slots.result, compressed);
  });
}
