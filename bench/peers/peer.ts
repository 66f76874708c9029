import type { Curve } from '../../ts/curve/curve.js';

type Bytes = Uint8Array<ArrayBuffer>;

export type Operation = 'sign' | 'verify' | 'ecdh';

/** One of the rotating inputs. Public keys are uncompressed, the one form that every peer reads. */
export interface Party {
  readonly secretKey: Bytes;
  readonly publicKey: Bytes;
  readonly message: Bytes;
  /** Compact, with a low s. */
  readonly signature: Bytes;
  readonly peerKey: Bytes;
  readonly shared: Bytes;
}

/** A library's whole public calls for one party, from bytes to bytes. */
export interface Calls {
  /** Hashes the message and gives r‖s. */
  readonly sign: () => Uint8Array | Promise<Uint8Array>;
  readonly verify: () => boolean | Promise<boolean>;
  /** Gives the shared x. */
  readonly ecdh: () => Uint8Array | Promise<Uint8Array>;
}

export interface Peer {
  /** A column of the tables. */
  readonly name: string;
  readonly has: (curve: Curve) => boolean;
  /** What happens here, such as parsing a key, is not timed. */
  readonly calls: (curve: Curve, party: Party) => Calls | Promise<Calls>;
}

/** The size of the SHA-2 hash that fieldcurve and every peer use on this curve. */
export const hashBits = ({ params }: Curve): 256 | 384 | 512 =>
  params.n < 2n ** 256n ? 256 : params.n < 2n ** 384n ? 384 : 512;
