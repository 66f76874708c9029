// In place of `@noble/curves/ed25519.js`.
import type { PointState } from '../../curve/point-state.js';
import { groupOf } from '../../curve/point.js';
import { SUITES, mapToPoint } from '../../curve/protocols/hashing.js';
import { randomSeed } from '../../curve/protocols/seed-keys.js';
import { ed25519 as libraryEd25519 } from '../../curves/ed25519.js';
import { x25519 as libraryX25519 } from '../../curves/x25519.js';
import type { Output } from '../../runtime/bytes.js';
import { isBytes } from '../common.js';
import { option, optionalFlag, optionalUint8Array, requireUint8Array, withRangeErrors } from './arguments.js';
import { EdwardsPoint, canonical, type EdwardsPointClass } from './edwards-point.js';
import { Element } from './element.js';
import { extendedKeyOf, type ExtendedKey } from './extended-key.js';
import { baseHasher, hasherOn, type BaseHasher, type Hasher } from './hasher.js';
import { keysOf, secretMaker, type Keys, type KeyUtils } from './keys.js';
import { RistrettoPoint, type RistrettoPointClass } from './ristretto.js';

interface SignOptions {
  /** This must be empty, because Ed25519ctx is another scheme. */
  readonly context?: Uint8Array;
}

interface VerifyOptions extends SignOptions {
  /** Whether to accept keys of small order, and encodings that are not canonical. The default is `true`. */
  readonly zip215?: boolean;
}

interface Ed25519 extends Keys {
  readonly Point: EdwardsPointClass;
  readonly getPublicKey: (secretKey: Uint8Array) => Output;
  readonly sign: (message: Uint8Array, secretKey: Uint8Array, options?: SignOptions) => Output;
  readonly verify: (
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: VerifyOptions,
  ) => boolean;
  readonly utils: KeyUtils & {
    readonly isValidSecretKey: (secretKey: Uint8Array) => boolean;
    /** Whether it is a point of any order. With `zip215: false`, also whether it is canonical. */
    readonly isValidPublicKey: (publicKey: Uint8Array, zip215?: boolean) => boolean;
    readonly getExtendedPublicKey: (secretKey: Uint8Array) => ExtendedKey;
    readonly toMontgomery: (publicKey: Uint8Array) => Output;
    readonly toMontgomerySecret: (secretKey: Uint8Array) => Output;
  };
}

interface X25519 extends Keys {
  readonly getPublicKey: (secretKey: Uint8Array) => Output;
  readonly getSharedSecret: (secretKey: Uint8Array, publicKey: Uint8Array) => Output;
  readonly scalarMultBase: X25519['getPublicKey'];
  readonly scalarMult: X25519['getSharedSecret'];
  /** The base point's u. */
  readonly GuBytes: Output;
  readonly utils: KeyUtils;
}

const requireSecret = (value: unknown): Uint8Array => requireUint8Array(value, 'secretKey', 32);
const requirePublicKey = (value: unknown): Uint8Array => requireUint8Array(value, 'publicKey', 32);

const contextOf = (options: unknown): Uint8Array | undefined =>
  optionalUint8Array(option(options, 'context'), 'context');

function refuseContext(context?: Uint8Array): void {
  if (context?.length) throw new RangeError('Ed25519 takes no context.');
}

const seedFor = (seed?: Uint8Array): Output => (seed ? new Uint8Array(seed) : randomSeed());

/** u = (1 + y) / (1 − y), for a point of any order but 1. */
function toMontgomery(publicKey: Uint8Array): Output {
  const [{ Fp }, { y }] = [EdwardsPoint, EdwardsPoint.fromBytes(publicKey)];
  if (y === 1n) throw new RangeError('publicKey is the identity, which has no u.');
  return Fp.toBytes(Fp.div(1n + y, 1n - y));
}

function makeEd25519(): Ed25519 {
  const lengths = { secretKey: 32, publicKey: 32, signature: 64, seed: 32 };
  const keys = keysOf(libraryEd25519.keygen, lengths);
  return Object.freeze<Ed25519>({
    ...keys,
    Point: EdwardsPoint,
    getPublicKey: (secretKey) => libraryEd25519.getPublicKey(requireSecret(secretKey)),
    sign(message, secretKey, options) {
      const context = contextOf(options);
      requireUint8Array(message, 'message');
      requireSecret(secretKey);
      refuseContext(context);
      return libraryEd25519.sign(message, secretKey);
    },
    verify(signature, message, publicKey, options) {
      const [context, zip215] = [contextOf(options), optionalFlag(option(options, 'zip215'), 'zip215') ?? true];
      requireUint8Array(signature, 'signature', 64);
      requireUint8Array(message, 'message');
      requirePublicKey(publicKey);
      refuseContext(context);
      return libraryEd25519.verify(signature, message, publicKey, { zip215 });
    },
    utils: Object.freeze<Ed25519['utils']>({
      randomSecretKey: secretMaker(seedFor, lengths),
      isValidSecretKey: (key) => isBytes(key, 32),
      getExtendedPublicKey: (secretKey) => extendedKeyOf(requireSecret(secretKey)),
      isValidPublicKey(key, zip215) {
        const isLenient = optionalFlag(zip215, 'zip215') ?? true;
        return isBytes(key, 32) && libraryEd25519.isOnCurve(isLenient ? canonical(EdwardsPoint.Fp, key) : key);
      },
      toMontgomery,
      toMontgomerySecret: (secretKey) => libraryEd25519.toX25519SecretKey(requireSecret(secretKey)),
    }),
  });
}

function makeX25519(): X25519 {
  const keys = keysOf(libraryX25519.keygen, { secretKey: 32, publicKey: 32, seed: 32 });
  const getPublicKey: X25519['getPublicKey'] = (secretKey) => libraryX25519.getPublicKey(requireSecret(secretKey));
  const getSharedSecret: X25519['getSharedSecret'] = (secretKey, publicKey) => {
    const peer = requirePublicKey(publicKey);
    return withRangeErrors(() => libraryX25519.ecdh(requireSecret(secretKey), peer));
  };
  return Object.freeze<X25519>({
    ...keys,
    getPublicKey,
    getSharedSecret,
    scalarMultBase: getPublicKey,
    scalarMult: getSharedSecret,
    GuBytes: new Uint8Array(32).fill(9, 0, 1),
    utils: Object.freeze({ randomSecretKey: secretMaker(seedFor, keys.lengths) }),
  });
}

interface RistrettoHasher extends BaseHasher<RistrettoPoint, RistrettoPointClass> {
  /** Maps 64 uniform bytes to an element. */
  readonly deriveToCurve: (bytes: Uint8Array) => RistrettoPoint;
}

function makeRistrettoHasher(): RistrettoHasher {
  const [group, suite] = [() => groupOf(libraryEd25519), SUITES.ristretto255];
  const wrap = (state: PointState): RistrettoPoint => new RistrettoPoint(Element.like(EdwardsPoint.ZERO, state));
  return Object.freeze<RistrettoHasher>({
    ...baseHasher(group, suite, RistrettoPoint, wrap),
    deriveToCurve: (bytes) => wrap(mapToPoint(group(), suite, requireUint8Array(bytes, 'bytes', 64))),
  });
}

/** Ed25519 signatures, with the interface of noble 2's `ed25519`. Like noble, it verifies by ZIP 215 by default. */
export const ed25519: Ed25519 = /* @__PURE__ */ makeEd25519();

/** X25519 key agreement, with the interface of noble 2's `x25519`. */
export const x25519: X25519 = /* @__PURE__ */ makeX25519();

/** Hashing to Ed25519's group by RFC 9380, with the interface of noble 2's `ed25519_hasher`. */
export const ed25519_hasher: Hasher<EdwardsPoint, EdwardsPointClass> = /* @__PURE__ */ hasherOn(
  libraryEd25519,
  EdwardsPoint,
);

/** The group ristretto255 of RFC 9496, with the interface of noble 2's `ristretto255`. */
export const ristretto255: { readonly Point: RistrettoPointClass } = /* @__PURE__ */ Object.freeze({
  Point: RistrettoPoint,
});

/** Hashing to ristretto255 by RFC 9380, with the interface of noble 2's `ristretto255_hasher`. */
export const ristretto255_hasher: RistrettoHasher = /* @__PURE__ */ makeRistrettoHasher();
