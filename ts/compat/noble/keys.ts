// Making keys, which is the same in every scheme.
import type { Keygen } from '../../curve/curve.js';
import type { Output } from '../../runtime/bytes.js';
import { optionalUint8Array } from './arguments.js';

export interface Lengths {
  readonly secretKey: number;
  readonly publicKey: number;
  readonly seed: number;
  readonly publicKeyUncompressed?: number;
  readonly publicKeyHasPrefix?: boolean;
  readonly signature?: number;
}

export interface Keys {
  readonly lengths: Lengths;
  readonly keygen: (seed?: Uint8Array) => { secretKey: Output; publicKey: Output };
}

export interface KeyUtils {
  readonly randomSecretKey: (seed?: Uint8Array) => Output;
}

const optionalSeed = (seed: unknown, lengths: Lengths): Uint8Array | undefined =>
  optionalUint8Array(seed, 'seed', lengths.seed);

export const keysOf = (libraryKeygen: Keygen, lengths: Lengths): Keys => ({
  lengths: Object.freeze(lengths),
  keygen: (seed) => libraryKeygen(optionalSeed(seed, lengths)),
});

/** As `keygen`, without the cost of a public key. */
export const secretMaker =
  (secretFor: (seed?: Uint8Array) => Output, lengths: Lengths): KeyUtils['randomSecretKey'] =>
  (seed) =>
    secretFor(optionalSeed(seed, lengths));
