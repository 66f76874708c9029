// The types of a curve and its points, which refer to each other.
import type { Field } from '../field/field.js';
import type { KernelsInUse } from '../field/selection.js';
import type { ExportedKey, ImportOptions, KeyInput, PublicKeyFormat, SecretKeyFormat } from '../keys/index.js';
import type { Bytes, Output } from '../runtime/bytes.js';
import type { KernelName } from '../runtime/features.js';
import type {
  HashOptions,
  RecoverOptions,
  SignOptions,
  SignatureFormat,
  VerifyOptions,
} from './protocols/ecdsa/options.js';
import type { AffinePoint, Coordinates, GroupCalls, GroupPoint, HashCalls, PointFactory } from './group-calls.js';
import type { CurveParams, CurveStatus } from './parameters.js';

/** A point of a `Curve`. `ZERO` has no coordinates and no encoding, so `toAffine`, `toBytes` and `toHex` throw on it. */
export interface Point extends GroupPoint<Point, Curve>, Coordinates {
  toBytes(compressed?: boolean): Output;
  toHex(compressed?: boolean): string;
}

export interface CurvePoints extends PointFactory<Point> {
  readonly fromAffine: (point: AffinePoint) => Point;
}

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

export interface ConvertOptions extends HashOptions {
  /** Lowers a high s, and mends the recovery byte. Default `false`. */
  readonly lowS?: boolean;
  /** With `publicKey`: the signature must verify, and a recovery byte that it lacks is found. */
  readonly message?: Bytes;
  readonly publicKey?: PublicKey;
}

export interface EcdhOptions {
  /** Multiply by the cofactor too, as in SP 800-56A. Default `false`. */
  readonly cofactor?: boolean;
}

/** What a curve has whatever its protocols. */
export interface OnKernels<Self> {
  readonly name: string;
  readonly kernels: KernelsInUse;
  /** The same curve on one kind of kernel. It falls back where the engine lacks that. */
  readonly using: (kernel: KernelName) => Self;
}

/** A random key pair, or the one that noble derives from the seed. */
export type Keygen = (seed?: Bytes) => KeyPair;

export interface SchemeKeyCalls {
  readonly keygen: Keygen;
  readonly getPublicKey: (secretKey: Bytes) => Output;
  readonly isValidSecretKey: (bytes: Bytes) => boolean;
}

/** Signs with one key, whose public key it has derived once. It prints and serialises no secret. */
export interface Signer<Extra extends unknown[] = []> {
  /** A fresh copy each time. */
  readonly publicKey: Output;
  /** The bytes that the scheme's `sign` gives. */
  readonly sign: (message: Bytes, ...extra: Extra) => Output;
  /** Zeroes the signer's copy of the secret. `sign` throws afterwards. */
  readonly wipe: () => void;
}

/** What Ed25519 and BIP 340 share. Keys have 32 bytes, and signatures 64. */
export interface SchemeCalls<Options extends unknown[]> extends SchemeKeyCalls {
  readonly isValidPublicKey: (bytes: Bytes) => boolean;
  /** `false` for any bad signature or public key. Throws only for a wrong type or option. */
  readonly verify: (signature: Bytes, message: Bytes, publicKey: Bytes, ...options: Options) => boolean;
  /** As `verify`, but says why it failed. */
  readonly verifyOrThrow: (signature: Bytes, message: Bytes, publicKey: Bytes, ...options: Options) => void;
  /** The same answers as `verify`, one for each item. */
  readonly verifyMany: (
    items: readonly (SignedMessage & { readonly publicKey: Bytes })[],
    ...options: Options
  ) => boolean[];
}

export interface KeyCalls {
  readonly keygen: Keygen;
  readonly getPublicKey: (secretKey: Bytes, compressed?: boolean) => Output;
  readonly isValidSecretKey: (bytes: Bytes) => boolean;
  /** Given `compressed`, only in that form. */
  readonly isValidPublicKey: (bytes: Bytes, compressed?: boolean) => boolean;
}

export interface KeyFileCalls {
  readonly importSecretKey: (input: KeyInput, options?: ImportOptions) => Output;
  /** Compressed. Also reads a secret-key file or a certificate. */
  readonly importPublicKey: (input: KeyInput, options?: ImportOptions) => Output;
  readonly exportSecretKey: <Format extends SecretKeyFormat>(secretKey: Bytes, format: Format) => ExportedKey<Format>;
  readonly exportPublicKey: <Format extends PublicKeyFormat>(publicKey: Bytes, format: Format) => ExportedKey<Format>;
}

export interface EcdsaCalls {
  /** ECDSA. The nonce is hedged with fresh random bytes, except on secp256k1, where it is RFC 6979's. */
  readonly sign: (message: Bytes, secretKey: Bytes, options?: SignOptions) => Output;
  /** `false` for any bad signature or public key. Throws only for a wrong type or option. */
  readonly verify: (signature: Bytes, message: Bytes, publicKey: PublicKey, options?: VerifyOptions) => boolean;
  /** As `verify`, but says why it failed. */
  readonly verifyOrThrow: (signature: Bytes, message: Bytes, publicKey: PublicKey, options?: VerifyOptions) => void;
  /** The same answers as `verify`, one for each item. */
  readonly verifyMany: (items: readonly SignedMessage[], options?: VerifyOptions) => boolean[];
  /** Any signature gives some key, so compare the key with one that you trust. On secp256k1, `format` is required. */
  readonly recoverPublicKey: (signature: Bytes, message: Bytes, options?: RecoverOptions) => Output;
  readonly convertSignature: (
    signature: Bytes,
    from: SignatureFormat,
    to: SignatureFormat,
    options?: ConvertOptions,
  ) => Output;
  /** Gives r‖s, from DER that is not strict or from r‖s with short halves; as bytes, hex or base64. */
  readonly importSignature: (signature: Bytes | string) => Output;
}

export interface AgreementCalls {
  /** The shared point's x. Pass it through a KDF. */
  readonly ecdh: (secretKey: Bytes, peerPublicKey: PublicKey, options?: EcdhOptions) => Output;
  /** The shared point's x. Pass it through a KDF. */
  readonly mqv: (keys: MqvKeys) => Output;
}

/** An elliptic curve and its protocols. Every call is synchronous, and none needs `this`. */
export interface Curve
  extends OnKernels<Curve>, GroupCalls<Point>, HashCalls<Point>, KeyCalls, KeyFileCalls, EcdsaCalls, AgreementCalls {
  readonly oid: string | undefined;
  readonly status: CurveStatus;
  readonly field: Field;
  readonly params: CurveParams;
  readonly Point: CurvePoints;
}
