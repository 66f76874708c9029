// BIP-340 as noble offers it, with secp256k1's points.
import modules from '../../../wasm/built/schnorr.js';
import { schnorr } from '../../curves/schnorr.js';
import { Hash } from '../../runtime/binding.js';
import { concatBytes, type Output } from '../../runtime/bytes.js';
import {
  optionalUint8Array,
  requireAscii,
  requireInRange,
  requireUint8Array,
  withRangeErrors,
  wrongType,
} from './arguments.js';
import type { Ecdsa } from './ecdsa.js';
import { hashOn } from './hash.js';
import { keysOf, type Keys, type KeyUtils } from './keys.js';
import type { Point, PointClass } from './point.js';

export interface Schnorr extends Keys {
  readonly getPublicKey: (secretKey: Uint8Array) => Output;
  readonly sign: (message: Uint8Array, secretKey: Uint8Array, auxRand?: Uint8Array) => Output;
  readonly verify: (signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array) => boolean;
  readonly Point: PointClass;
  readonly utils: KeyUtils & {
    /** Its x alone. */
    readonly pointToBytes: (point: Point) => Output;
    /** The point with this x and an even y. */
    readonly lift_x: (x: bigint) => Point;
    readonly taggedHash: (tag: string, ...messages: Uint8Array[]) => Output;
  };
}

const sha256 = (...parts: Uint8Array[]): Output => hashOn(modules.schnorr, Hash.sha256, ...parts);

function taggedHash(tag: unknown, ...messages: unknown[]): Output {
  if (typeof tag !== 'string') throw wrongType('tag', 'a string', tag);
  const tagHash = sha256(requireAscii(tag, 'tag'));
  return sha256(tagHash, tagHash, ...messages.map((message) => requireUint8Array(message, 'message')));
}

export function schnorrOn({ Point, utils }: Ecdsa): Schnorr {
  const lengths = { secretKey: 32, publicKey: 32, publicKeyHasPrefix: false, signature: 64, seed: 48 };
  const keys = keysOf(schnorr.keygen, lengths);
  return Object.freeze<Schnorr>({
    ...keys,
    Point,
    utils: Object.freeze<Schnorr['utils']>({
      randomSecretKey: utils.randomSecretKey,
      taggedHash,
      pointToBytes: (point) => point.toBytes().slice(1),
      lift_x: (x) => Point.fromBytes(concatBytes([2], Point.Fp.toBytes(requireInRange(x, 'x', 1n, Point.Fp.ORDER)))),
    }),
    getPublicKey: (secretKey) =>
      withRangeErrors(() => schnorr.getPublicKey(requireUint8Array(secretKey, 'secretKey', 32))),
    sign: (message, secretKey, auxRand) =>
      withRangeErrors(() =>
        schnorr.sign(
          requireUint8Array(message, 'message'),
          requireUint8Array(secretKey, 'secretKey', 32),
          optionalUint8Array(auxRand, 'auxRand', 32),
        ),
      ),
    verify: (signature, message, publicKey) =>
      schnorr.verify(
        requireUint8Array(signature, 'signature', 64),
        requireUint8Array(message, 'message'),
        requireUint8Array(publicKey, 'publicKey', 32),
      ),
  });
}
