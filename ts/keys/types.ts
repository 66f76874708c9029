import type { BinaryDefinition, FieldDefinition, PrimeDefinition } from '../field/definition.js';
import type { Bytes } from '../runtime/bytes.js';

/** Text, bytes or a JWK object. */
export type KeyInput = string | Bytes | object;
export type SecretKeyFormat = 'pkcs8-pem' | 'pkcs8-der' | 'sec1-pem' | 'sec1-der' | 'jwk';
export type PublicKeyFormat = 'spki-pem' | 'spki-der' | 'jwk';

export type Jwk = { kty: 'EC'; crv: string; x: string; y: string; d?: string };

/** PEM is a string, DER is bytes and JWK is an object. */
export type ExportedKey<Format extends SecretKeyFormat | PublicKeyFormat> = Format extends 'jwk'
  ? Jwk
  : Format extends `${string}-pem`
    ? string
    : Uint8Array<ArrayBuffer>;

export interface KeyPoint {
  toBytes(compressed?: boolean): Uint8Array<ArrayBuffer>;
}

/** What key files need of a curve. */
export interface KeyCurve {
  readonly name: string;
  readonly oid: string | undefined;
  readonly field: { readonly definition: FieldDefinition; readonly bytes: number };
  readonly params: Readonly<Record<'a' | 'b' | 'gx' | 'gy' | 'n' | 'h', bigint>>;
  readonly Point: { readonly BASE: KeyPoint; fromBytes(bytes: Uint8Array): KeyPoint };
  isValidSecretKey(bytes: Uint8Array): boolean;
  getPublicKey(secretKey: Uint8Array, compressed?: boolean): Uint8Array;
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
export interface StoredKey {
  readonly curves: readonly CurveClaim[];
  readonly secret?: Uint8Array;
  /** In any SEC 1 form, or as a JWK's coordinates. */
  readonly points: readonly (Uint8Array | readonly Uint8Array[])[];
  /** Set when it is no key for these curves: says what it is instead. */
  readonly foreign?: string;
  readonly inCertificate?: boolean;
}

/** What a file holds. */
export interface KeyFile {
  readonly keys: StoredKey[];
  /** From a block of parameters on its own. */
  parameters?: CurveClaim;
  /** Names something in it that is no key. */
  other?: string;
}

export const foreignKey = (foreign: string): StoredKey => ({ curves: [], points: [], foreign });

export const ENCRYPTED = 'an encrypted key. Decrypt it first, as with `openssl pkey`';
export const OPENSSH = 'an OpenSSH key. Convert it first, as with `ssh-keygen -m PKCS8` and -e or -p';
export const otherAlgorithm = (name: string): string => `a key for ${name}, not for ECDSA or ECDH`;
