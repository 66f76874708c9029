// Hashing to a group and to its scalars: RFC 9380, by wasm/exports/hash_to_curve.c. The message may be a password.
import { utf8 } from '@scure/base';
import { requireMembers } from '../../runtime/arguments.js';
import { Flag, Hash } from '../../runtime/binding.js';
import { asciiBytes, concatBytes, requireBytes, viewBytes, type Output } from '../../runtime/bytes.js';
import { FieldcurveError, wrongType } from '../../runtime/error.js';
import type { CurveInstance } from '../bound-curve.js';
import type { HashCalls } from '../group-calls.js';
import type { Group } from '../group.js';
import { feedMessage, hashOf } from '../message.js';
import { PointState } from '../point-state.js';

export interface Suite {
  /** RFC 9380's name, without the `RO_` or `NU_` at its end. */
  readonly name: string;
  /** One of `Hash`. */
  readonly hash: number;
  /** The uniform bytes for one element of the field. Except in ristretto255, a scalar takes as many. */
  readonly elementBytes: number;
}

/** The suites, keyed by the curve's name. */
export const SUITES = {
  secp256r1: { name: 'P256_XMD:SHA-256_SSWU_', hash: Hash.sha256, elementBytes: 48 },
  secp384r1: { name: 'P384_XMD:SHA-384_SSWU_', hash: Hash.sha384, elementBytes: 72 },
  secp521r1: { name: 'P521_XMD:SHA-512_SSWU_', hash: Hash.sha512, elementBytes: 98 },
  secp256k1: { name: 'secp256k1_XMD:SHA-256_SSWU_', hash: Hash.sha256, elementBytes: 48 },
  ed25519: { name: 'edwards25519_XMD:SHA-512_ELL2_', hash: Hash.sha512, elementBytes: 48 },
  ristretto255: { name: 'ristretto255_XMD:SHA-512_R255MAP_', hash: Hash.sha512, elementBytes: 32 },
} as const satisfies Record<string, Suite>;

export function suiteOf({ description: { name, status } }: Group): Suite {
  if (status !== 'custom' && Object.hasOwn(SUITES, name)) return SUITES[name as keyof typeof SUITES];
  const served = 'p256, p384, p521, secp256k1, ed25519 and ristretto255';
  throw new FieldcurveError('UNSUPPORTED', `Hashing to ${name} is not defined. RFC 9380's suites here are ${served}.`);
}

/** What is hashed: a message, under a domain separation tag. */
export interface Tagged {
  readonly message: Uint8Array;
  readonly tag: Uint8Array;
}

const MAX_TAG_BYTES = 255;

/** Runs `use` with `count` uniform bytes in the secret slot. A long tag is hashed first, as section 5.3.3 says. */
function withUniformBytes<Result>(
  group: Group,
  { hash }: Suite,
  { message, tag }: Tagged,
  count: number,
  use: (instance: CurveInstance) => Result,
): Result {
  const instance = group.main.enter();
  return instance.wiping(() => {
    if (tag.length > MAX_TAG_BYTES) tag = hashOf(instance, concatBytes(asciiBytes('H2C-OVERSIZE-DST-'), tag), hash);
    instance.slots.entropy.set(tag);
    instance.call.start_expansion(hash);
    instance.call.finish_expansion(feedMessage(instance, message, Flag.messageContinues)[1], tag.length, count);
    return use(instance);
  });
}

function mapped(group: Group, suite: Suite, instance: CurveInstance, elements: number): PointState {
  if (suite === SUITES.ristretto255) instance.call.map_to_ristretto();
  else instance.call.map_to_curve(elements, suite.elementBytes);
  return PointState.leftIn(group, instance);
}

/** Hashes to `elements` field elements and maps them to a point. Two give a uniform point, and one does not. */
export const hashToPoint = (group: Group, suite: Suite, input: Tagged, elements: 1 | 2): PointState =>
  withUniformBytes(group, suite, input, elements * suite.elementBytes, (instance) =>
    mapped(group, suite, instance, elements),
  );

/** Maps bytes that are already uniform to a point. Each field element takes `elementBytes` of them. */
export function mapToPoint(group: Group, suite: Suite, bytes: Uint8Array): PointState {
  const instance = group.main.enter();
  return instance.wiping(() => {
    instance.slots.secret.set(bytes);
    return mapped(group, suite, instance, bytes.length / suite.elementBytes);
  });
}

/** As RFC 9497, section 4. Only ristretto255 reads the uniform bytes as little-endian, and it takes 64. */
export function hashToScalar(group: Group, suite: Suite, input: Tagged): Output {
  const isRistretto = suite === SUITES.ristretto255;
  const count = isRistretto ? 64 : suite.elementBytes;
  return withUniformBytes(group, suite, input, count, (instance) => {
    instance.call.reduce_scalar(count, Number(isRistretto));
    return instance.slots.result.slice(0, group.scalarBytes);
  });
}

function textBytes(dst: string): Uint8Array {
  try {
    return utf8.decode(dst);
  } catch (cause) {
    throw new FieldcurveError('INVALID_OPTION', 'dst has half of a surrogate pair, which UTF-8 cannot hold.', {
      cause,
    });
  }
}

function requireTagged(message: unknown, options: unknown): Tagged {
  const { dst = '' } = requireMembers(options ?? {}, 'options', ['dst']);
  const tag = typeof dst === 'string' ? textBytes(dst) : viewBytes(dst);
  if (!tag) throw wrongType('dst', 'text or bytes', dst);
  if (tag.length > 0) return { message: requireBytes(message, 'message'), tag };
  const advice = "It keeps one protocol's hashes apart from another's: pass something like { dst: 'my-app-v1-login' }";
  throw new FieldcurveError('INVALID_OPTION', `dst, the domain separation tag, is missing or empty. ${advice}.`);
}

export const hashCalls = <Point>(group: Group, pointOf: (state: PointState) => Point): HashCalls<Point> => ({
  hashToCurve: (message, options) => pointOf(hashToPoint(group, suiteOf(group), requireTagged(message, options), 2)),
  encodeToCurve: (message, options) => pointOf(hashToPoint(group, suiteOf(group), requireTagged(message, options), 1)),
  hashToScalar: (message, options) => hashToScalar(group, suiteOf(group), requireTagged(message, options)),
});
