// Secret keys and SEC 1 public keys as bytes: what can be checked here, and the words for what the module finds.
import { From, Status, TableOf } from '../runtime/binding.js';
import { requireBytes } from '../runtime/bytes.js';
import { FieldcurveError } from '../runtime/error.js';
import { deadRandomSource, randomBytes } from '../runtime/random.js';
import type { CurveInstance } from './bound-curve.js';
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
function randomSecret(group: Group): Uint8Array<ArrayBuffer> {
  for (let attempt = 0; attempt < 256; attempt++) {
    const secret = randomBytes(group.scalarBytes);
    secret[0] &= 0xff >> (8 * group.scalarBytes - group.orderBits);
    if (isValidSecret(group, secret)) return secret;
  }
  throw deadRandomSource();
}

/** A random secret key, or noble's for that seed, which is half as long again as a key. */
export function newSecret(group: Group, seed?: Uint8Array): Uint8Array<ArrayBuffer> {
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
  });
}

export function keygenOf(
  secretFor: (seed?: Uint8Array) => Uint8Array<ArrayBuffer>,
  derive: (secret: Uint8Array) => Uint8Array<ArrayBuffer>,
): Keygen {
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

/** The words for a status about a public key. */
export function pointFault(status: number): string | undefined {
  if (status === Status.coordinateRange) return "has a coordinate that is not below the field's order";
  if (status === Status.notOnCurve) return 'is not on the curve. Is it a key of another curve?';
  return status === Status.notInSubgroup ? 'is on the curve, but outside the subgroup of order n' : undefined;
}

export function badPublicKey(group: Group, name: string, fault: string): FieldcurveError {
  const message = `${name} is not a public key of ${group.description.name}: it ${fault}`;
  return new FieldcurveError('INVALID_PUBLIC_KEY', message.endsWith('?') ? message : `${message}.`);
}

/** Validates a public key, leaving its record in the result slot if that is wanted. */
export function publicKeyFault(group: Group, key: Uint8Array, wantRecord = false): string | undefined {
  const fault = shapeFault(group, key);
  if (fault) return fault;
  const instance = group.main.enter();
  instance.slots.key.set(key);
  return pointFault(instance.call.decode_point_var(Number(wantRecord)));
}

/** A record is the compressed encoding and then y, so either encoding is a copy away. */
export function encodeRecord(record: Uint8Array, compressed: boolean): Uint8Array<ArrayBuffer> {
  const bytes = record.slice(0, compressed ? (record.length + 1) / 2 : record.length);
  if (!compressed) bytes[0] = 4;
  return bytes;
}

export const readRecord = (group: Group, instance: CurveInstance): Uint8Array =>
  instance.slots.result.slice(0, 1 + 2 * group.coordinateBytes);

/** `undefined` unless `key` is a public key. */
export const recordOf = (group: Group, key: Uint8Array): Uint8Array | undefined =>
  publicKeyFault(group, key, true) ? undefined : readRecord(group, group.main.enter());

/** What a multiplication starts from: one of `From`, and unless that is the base point's table, a point's record. */
export interface Multiplicand {
  readonly base: number;
  readonly record?: Uint8Array;
}

export const BASE_POINT: Multiplicand = { base: From.baseTable };

/** The product's record. `name` is the scalar's, for the error when it is not in 1…n−1. */
export function multiply(
  group: Group,
  { base, record }: Multiplicand,
  scalar: Uint8Array,
  { name, isPublic = false }: { name: string; isPublic?: boolean },
): Uint8Array {
  if (base === From.pointTable) group.main.enterWith(TableOf.point, record);
  const instance = base === From.baseTable ? group.main.enterWithBaseTable() : group.main.enter();
  return instance.wiping(() => {
    if (record) instance.slots.key.set(record);
    instance.slots.secret.set(scalar);
    if (instance.call.multiply_by(base, Number(isPublic)) !== Status.ok) throw secretOutOfRange(group, name);
    return readRecord(group, instance);
  });
}

export const publicKeyOf = (group: Group, secret: Uint8Array, compressed: boolean): Uint8Array<ArrayBuffer> =>
  encodeRecord(multiply(group, BASE_POINT, secret, { name: 'secretKey' }), compressed);
