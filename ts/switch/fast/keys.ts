// Making keys, which is the same in every scheme.
import { secretOf } from './arguments.js';
import type { FastCalls, Front } from './front.js';

export interface NobleKeys {
  /** Every version with `keygen` has this. */
  readonly utils: { readonly randomSecretKey: (seed: unknown) => Uint8Array };
}

/** The fast `getPublicKey` and `keygen`. noble still makes the secret key, so its rules for a seed apply. */
export function keyCalls(
  front: Front,
  noble: NobleKeys,
  derive: (secret: Uint8Array) => Uint8Array | undefined,
): FastCalls {
  function getPublicKey(secretKey: unknown): Uint8Array | undefined {
    const secret = secretOf(front, secretKey);
    return secret && derive(secret);
  }
  function keygen(seed: unknown): object | undefined {
    const secretKey = noble.utils.randomSecretKey(seed);
    const publicKey = getPublicKey(secretKey);
    return publicKey && { secretKey, publicKey };
  }
  return { getPublicKey, keygen };
}
