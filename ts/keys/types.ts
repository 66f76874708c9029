import type { BinaryDefinition, FieldDefinition, PrimeDefinition } from '../field/definition.js';
import type { Bytes, Output } from '../runtime/bytes.js';
import type { DerNode } from './der.js';

/** Text, bytes, a JWK object or a COSE `Map`. */
export type KeyInput = string | Bytes | object;

export const ENCODINGS = ['raw', 'hex', 'base64', 'base58'] as const;
export type Encoding = (typeof ENCODINGS)[number];

export interface ImportOptions {
  /** Picks the key with this id from a JWK set or a COSE key set. COSE's ids are bytes. */
  readonly kid?: string | Bytes;
  /** How the input is spelt, so that nothing is guessed. `'base64'` takes either alphabet. */
  readonly encoding?: Encoding;
}

export type SecretKeyFormat = 'pkcs8-pem' | 'pkcs8-der' | 'sec1-pem' | 'sec1-der' | 'jwk';
export type PublicKeyFormat = 'spki-pem' | 'spki-der' | 'jwk' | 'cose';

export type Jwk = { kty: 'EC'; crv: string; x: string; y: string; d?: string };

/** PEM is a string, DER and COSE are bytes, and JWK is an object. */
export type ExportedKey<Format extends SecretKeyFormat | PublicKeyFormat, Json = Jwk> = Format extends 'jwk'
  ? Json
  : Format extends `${string}-pem`
    ? string
    : Output;

export interface KeyPoint {
  toBytes(compressed?: boolean): Output;
}

/** What key files need of a curve. */
export interface KeyCurve {
  readonly name: string;
  readonly oid: string | undefined;
  readonly status: string;
  readonly field: { readonly definition: FieldDefinition; readonly bytes: number };
  readonly params: Readonly<Record<'a' | 'b' | 'gx' | 'gy' | 'n' | 'h', bigint>>;
  readonly Point: { readonly BASE: KeyPoint; fromBytes(bytes: Uint8Array): KeyPoint };
  isValidSecretKey(bytes: Uint8Array): boolean;
  getPublicKey(secretKey: Uint8Array, compressed?: boolean): Uint8Array;
}

/** What key files need of Ed25519 or X25519. */
export interface OkpCurve {
  readonly name: 'ed25519' | 'x25519';
  readonly getPublicKey: (secretKey: Uint8Array) => Uint8Array;
  readonly isValidPublicKey: (bytes: Uint8Array) => boolean;
}

export interface ExplicitCurve {
  readonly field: PrimeDefinition | BinaryDefinition;
  readonly a: bigint;
  readonly b: bigint;
  /** In any SEC 1 form. */
  readonly generator: Uint8Array;
  readonly n: bigint;
  readonly h: bigint | undefined;
}

/** How a file gives its curve: by name, by an OID that has no name here, or by parameters. */
export type CurveClaim = string | ExplicitCurve;

/** A key as a file states it, unchecked. PKCS #8 can state the curve and the point twice. */
export interface KeyParts {
  readonly curves: readonly (CurveClaim | DerNode)[];
  readonly secret?: Uint8Array;
  /** Encoded, or as x and y, or as x and the parity of y. */
  readonly points: readonly (Uint8Array | readonly [Uint8Array, Uint8Array | boolean])[];
}

/** One of a file's keys. It is read only once chosen, so a key that nobody asked for may be damaged or unknown. */
export interface StoredKey {
  /** `'EC'`, `'Ed25519'`, `'RSA'` and so on. Empty when `read` will throw the reason that it has none. */
  readonly type: string;
  readonly read: () => KeyParts;
  readonly kid?: string;
  readonly certificate?: { readonly subject: string; readonly issuer: string };
  readonly isRequest?: boolean;
}

export interface OpenedKey {
  readonly publicKey: Output;
  readonly secretKey?: Output;
}

/** What a file holds. */
export interface KeyFile {
  readonly keys: StoredKey[];
  /** A set is made to hold keys of several types side by side. */
  readonly isSet?: boolean;
  /** From a block of parameters on its own. */
  parameters?: DerNode;
  /** Names something in it that is no key. */
  other?: string;
}
