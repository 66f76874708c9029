import type { Field } from '../field/field.js';
import type { Backend } from '../field/kernel.js';
import type { ExportedKey, KeyInput, PublicKeyFormat, SecretKeyFormat } from '../keys/index.js';
import type { Bytes } from '../runtime/bytes.js';
import type { RecoverOptions, SignOptions, SignatureFormat, VerifyOptions } from './options.js';
import type { CurveParams, CurveStatus } from './parameters.js';
import type { Point, PointFactory } from './point.js';

type Output = Uint8Array<ArrayBuffer>;

/** SEC 1 bytes, compressed or not, or a point. */
export type PublicKey = Bytes | Point;

export interface KeyPair {
  readonly secretKey: Output;
  readonly publicKey: Output;
}

export interface SignedMessage {
  readonly signature: Bytes;
  readonly message: Bytes;
  readonly publicKey: PublicKey;
}

/** For one-pass MQV, the responder's static key stands in for its ephemeral key, on both sides. */
export interface MqvKeys {
  readonly staticSecret: Bytes;
  readonly ephemeralSecret: Bytes;
  readonly peerStatic: PublicKey;
  readonly peerEphemeral: PublicKey;
}

export interface EcdhOptions {
  /** Multiply by the cofactor too, as in SP 800-56A. Default `false`. */
  readonly cofactor?: boolean;
}

/** An elliptic curve and its protocols. Every call is synchronous, and none needs `this`. */
export interface Curve {
  readonly name: string;
  readonly oid: string | undefined;
  readonly status: CurveStatus;
  readonly field: Field;
  readonly params: CurveParams;
  readonly backend: Backend;
  /** The same curve on another back end. `'simd'` falls back to scalar where the engine lacks it. */
  readonly using: (backend: Backend) => Curve;
  readonly Point: PointFactory;

  readonly keygen: () => KeyPair;
  readonly getPublicKey: (secretKey: Bytes, compressed?: boolean) => Output;
  readonly isValidSecretKey: (bytes: Bytes) => boolean;
  readonly isValidPublicKey: (bytes: Bytes) => boolean;

  /** ECDSA with the nonce of RFC 6979. A secret key belongs to one curve: never sign with it on another. */
  readonly sign: (message: Bytes, secretKey: Bytes, options?: SignOptions) => Output;
  /** `false` for any bad signature or public key. Throws only for a wrong type or option. */
  readonly verify: (signature: Bytes, message: Bytes, publicKey: PublicKey, options?: VerifyOptions) => boolean;
  /** As `verify`, but says why it failed. */
  readonly verifyOrThrow: (signature: Bytes, message: Bytes, publicKey: PublicKey, options?: VerifyOptions) => void;
  /** The same answers as `verify`, one for each item. */
  readonly verifyMany: (items: readonly SignedMessage[], options?: VerifyOptions) => boolean[];
  /** Takes a `'recovered'` signature and gives the compressed key. */
  readonly recoverPublicKey: (signature: Bytes, message: Bytes, options?: RecoverOptions) => Output;
  readonly convertSignature: (signature: Bytes, from: SignatureFormat, to: SignatureFormat) => Output;

  /** The shared point's x. Pass it through a KDF. */
  readonly ecdh: (secretKey: Bytes, peerPublicKey: PublicKey, options?: EcdhOptions) => Output;
  /** The shared point's x. Pass it through a KDF. */
  readonly mqv: (keys: MqvKeys) => Output;

  readonly importSecretKey: (input: KeyInput) => Output;
  /** Compressed. Also reads a secret-key file or a certificate. */
  readonly importPublicKey: (input: KeyInput) => Output;
  readonly exportSecretKey: <Format extends SecretKeyFormat>(secretKey: Bytes, format: Format) => ExportedKey<Format>;
  readonly exportPublicKey: <Format extends PublicKeyFormat>(publicKey: Bytes, format: Format) => ExportedKey<Format>;
}
