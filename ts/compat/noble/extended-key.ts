// What Ed25519 expands a seed to: RFC 8032, section 5.1.5.
import modules from '../../../wasm/built/ed25519.js';
import { ed25519 } from '../../curves/ed25519.js';
import { Hash } from '../../runtime/binding.js';
import { bytesToBigint, type Output } from '../../runtime/bytes.js';
import { hashOn } from './hash.js';

const N = 0x1000000000000000000000000000000014def9dea2f79cd65812631a5cf5d3edn;

/** noble's has `point` too. Only `pointBytes` is public. */
export interface ExtendedKey {
  readonly head: Output;
  readonly prefix: Output;
  /** `head` modulo n. Reading it takes variable time. */
  readonly scalar: bigint;
  readonly pointBytes: Output;
}

export function extendedKeyOf(seed: Uint8Array): ExtendedKey {
  const digest = hashOn(modules.ed25519, Hash.sha512, seed);
  const prefix = digest.slice(32);
  digest.fill(0);
  const head = ed25519.toX25519SecretKey(seed);
  // A copy, since the caller may wipe `head` before reading `scalar`.
  const bigEndian = head.slice().reverse();
  return {
    head,
    prefix,
    get scalar() {
      return bytesToBigint(bigEndian) % N;
    },
    pointBytes: ed25519.getPublicKey(seed),
  };
}
