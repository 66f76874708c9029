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

export function keyMakers(libraryKeygen: Keygen, lengths: Lengths): Keys & KeyUtils {
  const keygen: Keys['keygen'] = (seed) => libraryKeygen(optionalUint8Array(seed, 'seed', lengths.seed));
  return { lengths: Object.freeze(lengths), keygen, randomSecretKey: (seed) => keygen(seed).secretKey };
}
