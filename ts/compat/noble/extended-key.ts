// What Ed25519 expands a seed to: RFC 8032, section 5.1.5.
import modules from '../../../wasm/built/ed25519.js';
import { ed25519 } from '../../curves/ed25519.js';
import { Hash } from '../../runtime/binding.js';
import type { Output } from '../../runtime/bytes.js';
import { EdwardsPoint } from './edwards-point.js';
import { hashOn } from './hash.js';

/** Only `point` and `pointBytes` are public. The other members are secret. */
export interface ExtendedKey {
  readonly head: Output;
  readonly prefix: Output;
  /** `head` modulo n. Reading it takes variable time. */
  readonly scalar: bigint;
  readonly point: EdwardsPoint;
  readonly pointBytes: Output;
}

export function extendedKeyOf(seed: Uint8Array): ExtendedKey {
  const digest = hashOn(modules.ed25519, Hash.sha512, seed);
  const prefix = digest.slice(32);
  digest.fill(0);
  const head = ed25519.toX25519SecretKey(seed);
  // The getters keep their own copies, because the caller may wipe `head` or `pointBytes` before reading them.
  const [scalar, pointBytes] = [ed25519.scalars.reduce(head), ed25519.getPublicKey(seed)];
  const key = pointBytes.slice();
  return {
    head,
    prefix,
    get scalar() {
      return EdwardsPoint.Fn.fromBytes(scalar);
    },
    get point() {
      return EdwardsPoint.fromBytes(key);
    },
    pointBytes,
  };
}
