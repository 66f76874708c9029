import type { BinaryDefinition, FieldDefinition, PrimeDefinition } from '../field/definition.js';
import type { Bytes, Output } from '../runtime/bytes.js';
import type { DerNode } from './der.js';

/** A key to import, as text, bytes, a JWK object or a COSE `Map`. Export a `CryptoKey` or a `KeyObject` first. */
export type KeyInput = string | Bytes | object;

export const ENCODINGS = ['raw', 'hex', 'base64', 'base58'] as const;
/** How a key is spelt. `'raw'` means the bytes themselves, and `'base58'` is Bitcoin's alphabet with no checksum. */
export type Encoding = (typeof ENCODINGS)[number];

/** The options of `importSecretKey` and `importPublicKey`. */
export interface ImportOptions {
  /** The id of the key to pick from a JWK set or a COSE key set, as text or bytes. */
  readonly kid?: string | Bytes;
  /**
   * How the input is spelt. By default that is worked out, and a bare key with two readings is refused, so name it for
   * bare keys that vary. `'raw'` means the bytes themselves, and `'base64'` takes either alphabet.
   */
  readonly encoding?: Encoding;
}

/** The formats of `exportSecretKey`. PEM is a string, DER is bytes, and JWK is an object. */
export type SecretKeyFormat = 'pkcs8-pem' | 'pkcs8-der' | 'sec1-pem' | 'sec1-der' | 'jwk';
/** The formats of `exportPublicKey`. PEM is a string, DER and COSE are bytes, and JWK is an object. */
export type PublicKeyFormat = 'spki-pem' | 'spki-der' | 'jwk' | 'cose';

/** An elliptic-curve JSON Web Key, as a curve's `exportPublicKey` and `exportSecretKey` write it. */
export type Jwk = {
  /** The type of key, which is always `'EC'`. */
  kty: 'EC';
  /** The curve: `'P-256'`, `'P-384'`, `'P-521'` or `'secp256k1'`. */
  crv: string;
  /** The public key's x, as big-endian bytes in base64url. */
  x: string;
  /** The public key's y, as big-endian bytes in base64url. */
  y: string;
  /** The secret key, as big-endian bytes in base64url. Only `exportSecretKey` writes it. */
  d?: string;
};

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
  /** The base point, in any SEC 1 form. */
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
  /** Each public point is an encoding, or x and y, or x and the parity of y. */
  readonly points: readonly (Uint8Array | readonly [Uint8Array, Uint8Array | boolean])[];
}

/** One of a file's keys. It is read only once chosen, so a key that nobody asked for may be damaged or unknown. */
export interface StoredKey {
  /** The type of key, such as `'EC'`, `'Ed25519'` or `'RSA'`. If it is empty, `read` throws the reason why. */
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
  /** Whether the file is a key set, where keys of several types are expected side by side. */
  readonly isSet?: boolean;
  /** The curve from a block of parameters that stands apart from any key. */
  parameters?: DerNode;
  /** The name of something in the file that is not a key. */
  other?: string;
}
