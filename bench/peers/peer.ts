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

export type SchemeName = 'ed25519' | 'x25519' | 'schnorr';

/** Gives those of `Calls` that the scheme has. */
export type SchemeCalls = (party: Party) => Partial<Calls> | Promise<Partial<Calls>>;

/** For a library with noble's names and order of arguments. */
export const nobleShaped = (library: {
  ed25519: { sign(message: Bytes, secretKey: Bytes): Uint8Array } & Verifier;
  schnorr: { sign(message: Bytes, secretKey: Bytes, auxRand: Bytes): Uint8Array } & Verifier;
  ecdh: (secretKey: Bytes, peerKey: Bytes) => Uint8Array;
}): Record<SchemeName, SchemeCalls> => ({
  ed25519: ({ secretKey, publicKey, message, signature }) => ({
    sign: () => library.ed25519.sign(message, secretKey),
    verify: () => library.ed25519.verify(signature, message, publicKey),
  }),
  schnorr: ({ secretKey, publicKey, message, signature }) => ({
    sign: () => library.schnorr.sign(message, secretKey, message),
    verify: () => library.schnorr.verify(signature, message, publicKey),
  }),
  x25519: ({ secretKey, peerKey }) => ({ ecdh: () => library.ecdh(secretKey, peerKey) }),
});

interface Verifier {
  verify(signature: Bytes, message: Bytes, publicKey: Bytes): boolean;
}

export type GroupName = 'p256' | 'p384' | 'p521' | 'secp256k1' | 'ed25519' | 'ristretto255';

/** What fieldcurve's points and noble's have in common. */
export interface LoopPoint {
  readonly x: bigint;
  readonly y: bigint;
  toAffine(): object;
  toBytes(): Uint8Array;
  is0(): boolean;
  equals(other: this): boolean;
  negate(): LoopPoint;
  add(other: this): LoopPoint;
  multiply(scalar: bigint): LoopPoint;
  multiplyUnsafe(scalar: bigint): LoopPoint;
}

interface LoopPoints {
  readonly BASE: LoopPoint;
  fromBytes(bytes: Uint8Array): LoopPoint;
  fromAffine(point: { x: bigint; y: bigint }): LoopPoint;
}

interface NobleField {
  add(a: bigint, b: bigint): bigint;
  invertBatch(elements: bigint[]): bigint[];
  toBytes(a: bigint): Uint8Array;
  fromBytes(bytes: Uint8Array): bigint;
}

export interface NobleCurve {
  readonly Point: LoopPoints & Record<'Fp' | 'Fn', NobleField>;
  readonly Signature: {
    new (r: bigint, s: bigint): { toBytes(): Uint8Array };
    fromBytes(bytes: Uint8Array): { s: bigint };
  };
  readonly utils: { randomSecretKey(): Uint8Array };
  readonly normalizeZ: (points: LoopPoint[]) => LoopPoint[];
}

/** Whichever of these a library has. */
export interface GroupLibrary {
  /** Gives the point's bytes. */
  readonly hash?: (group: GroupName, message: Uint8Array) => Uint8Array;
  /** On ristretto255, from bytes to bytes. */
  readonly multiply?: (element: Uint8Array, scalar: Uint8Array) => Uint8Array;
  readonly p256?: LoopPoints;
  /** P-256 in noble's interface. */
  readonly noble?: NobleCurve;
}

/** The timed work. What it gives reads the result's elements afterwards, untimed. */
export type FieldCall = () => ((index: number) => bigint) | Promise<(index: number) => bigint>;

/** Whichever of these a library has. Putting the operands into its own form is not timed, except in `shares`. */
export interface FieldLibrary {
  readonly single?: (p: bigint) => Record<'add' | 'mul', (a: bigint, b: bigint) => bigint>;
  readonly products?: (p: bigint, a: readonly bigint[], b: readonly bigint[]) => FieldCall;
  /** A polynomial's values, from and to bigints. */
  readonly shares?: (p: bigint, terms: readonly bigint[], points: readonly bigint[]) => FieldCall;
  /** Modulo BN254's order. */
  readonly ntt?: (coefficients: readonly bigint[], root: bigint) => FieldCall | Promise<FieldCall>;
}

export interface Peer {
  /** A column of the tables. */
  readonly name: string;
  readonly has: (curve: Curve) => boolean;
  /** What happens here, such as parsing a key, is not timed. */
  readonly calls?: (curve: Curve, party: Party) => Calls | Promise<Calls>;
  readonly schemes?: Partial<Record<SchemeName, SchemeCalls>>;
  readonly groups?: GroupLibrary;
  readonly fields?: FieldLibrary;
  /** Decodes points of secp256k1, untimed, and gives the call that makes Σ kᵢ·Pᵢ in compressed form. */
  readonly sum?: (points: readonly Bytes[], scalars: readonly bigint[]) => () => Uint8Array;
}

/** The size of the SHA-2 hash that fieldcurve and every peer use on this curve. */
export const hashBits = ({ params }: Curve): 256 | 384 | 512 =>
  params.n < 1n << 256n ? 256 : params.n < 1n << 384n ? 384 : 512;
