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

/**
 * An immutable point of a `Curve`, in the subgroup of order n. Its arithmetic and `toBytes` are constant time, unless a
 * method says otherwise. The identity, `ZERO`, has no encoding and no affine coordinates.
 */
export interface Point extends GroupPoint<Point, Curve>, Coordinates {
  /**
   * Encodes the point as SEC 1 bytes, in constant time. They are compressed unless `compressed` is `false`.
   * @throws `IDENTITY` if the point is `ZERO`.
   */
  toBytes(compressed?: boolean): Output;
  /**
   * Gives the result of `toBytes` in lower-case hex. It takes variable time.
   * @throws `IDENTITY` if the point is `ZERO`.
   */
  toHex(compressed?: boolean): string;
}

/** The ways to make a point of a `Curve`. */
export interface CurvePoints extends PointFactory<Point> {
  /**
   * Makes a point from its coordinates. It takes variable time, so use it for public points only.
   * @throws `INVALID_PUBLIC_KEY` if a coordinate is outside the field, or the point is off the curve or outside the
   *   subgroup of order n.
   */
  readonly fromAffine: (point: AffinePoint) => Point;
}

/** A public key, as SEC 1 bytes (compressed or not) or as a `Point`. The identity is not a public key. */
export type PublicKey = Bytes | Point;

/** A secret key and its public key, as `keygen` gives them. */
export interface KeyPair {
  /** The secret key. The array is yours alone, so you can erase it with `fill(0)` when you are done. */
  readonly secretKey: Output;
  /** The public key. It is compressed SEC 1 on a `Curve`, and 32 bytes on `ed25519`, `x25519` and `schnorr`. */
  readonly publicKey: Output;
}

/** One item for `verifyMany`, which holds the three arguments of `verify`. */
export interface SignedMessage {
  /** The signature to check. */
  readonly signature: Bytes;
  /** The message that was signed, or its digest if ECDSA is given `prehash: false`. */
  readonly message: Bytes;
  /** The signer's public key. */
  readonly publicKey: PublicKey;
}

/**
 * The four keys of an MQV exchange. For one-pass MQV, both sides use the responder's static key in place of its
 * ephemeral key.
 */
export interface MqvKeys {
  /** Your long-term secret key. */
  readonly staticSecret: Bytes;
  /** Your secret key for this exchange. Use it only once. */
  readonly ephemeralSecret: Bytes;
  /** The peer's long-term public key. */
  readonly peerStatic: PublicKey;
  /** The peer's public key for this exchange. */
  readonly peerEphemeral: PublicKey;
}

/** The options of `convertSignature`. */
export interface ConvertOptions extends HashOptions {
  /** Whether to replace an s above n / 2 with n − s, and adjust the recovery byte to match. The default is `false`. */
  readonly lowS?: boolean;
  /** The signed message. Pass it with `publicKey` to verify the signature and find a missing recovery byte. */
  readonly message?: Bytes;
  /** The signer's public key. Pass it with `message`. */
  readonly publicKey?: PublicKey;
}

/** The options of a curve's `ecdh`. */
export interface EcdhOptions {
  /** Whether to multiply by the cofactor h too, as in SP 800-56A's cofactor Diffie–Hellman. The default is `false`. */
  readonly cofactor?: boolean;
}

/** The members that every curve has, whatever its protocols. */
export interface OnKernels<Self> {
  /** The curve's main name, such as `'secp256r1'` for `p256`, or `'ed25519'`. */
  readonly name: string;
  /**
   * Which kernel (build of the WebAssembly arithmetic) the calls run on in this engine. All three members are equal.
   */
  readonly kernels: KernelsInUse;
  /**
   * Gives the same curve on one kind of kernel (build of the WebAssembly arithmetic). You rarely need it, because the
   * fastest is chosen for you and all give the same answers. If the engine or the field lacks that kind, `'simd'` falls
   * back to `'scalar'`, and the others to the fastest there is.
   */
  readonly using: (kernel: KernelName) => Self;
}

/** Gives a random key pair, or the one that `@noble/curves` derives from the seed. */
export type Keygen = (seed?: Bytes) => KeyPair;

/** The calls on keys that Ed25519, X25519 and BIP 340 share. Every key has 32 bytes. */
export interface SchemeKeyCalls {
  /**
   * Makes a key pair in constant time. It is random unless you pass a seed. On `ed25519` and `x25519` the seed has 32
   * bytes, and is itself the secret key. On `schnorr` it has 48 bytes, and gives the same key as in `@noble/curves`.
   * @throws `NO_RANDOMNESS` if there is no seed and `crypto.getRandomValues` is missing or gives only zeros.
   * @throws `INVALID_SECRET_KEY` if the seed has the wrong length, or `INVALID_ARGUMENT` for that on `schnorr`.
   */
  readonly keygen: Keygen;
  /**
   * Derives the 32-byte public key from a secret key, in constant time.
   * @throws `INVALID_SECRET_KEY` if `isValidSecretKey` would refuse the key.
   */
  readonly getPublicKey: (secretKey: Bytes) => Output;
  /**
   * Tells whether the bytes are a secret key. Any 32 bytes are, except that on `schnorr` they must be a big-endian
   * number from 1 to n − 1.
   */
  readonly isValidSecretKey: (bytes: Bytes) => boolean;
}

/**
 * Signs many messages with one key. It derives the public key only once, so each signature takes about half as long.
 * Printing or serialising a signer shows no secret.
 */
export interface Signer<Extra extends unknown[] = []> {
  /** The 32-byte public key. Each read gives a fresh copy. */
  readonly publicKey: Output;
  /**
   * Gives a 64-byte signature in constant time, just as `ed25519.sign` or `schnorr.sign` does with this key.
   * @throws `INVALID_SECRET_KEY` after `wipe`.
   */
  readonly sign: (message: Bytes, ...extra: Extra) => Output;
  /** Overwrites the signer's copy of the secret with zeros, after which `sign` throws. Your own copy is not touched. */
  readonly wipe: () => void;
}

/** The calls that Ed25519 and BIP 340 share. Keys have 32 bytes, and signatures have 64 bytes. */
export interface SchemeCalls<Options extends unknown[]> extends SchemeKeyCalls {
  /**
   * Tells whether the bytes are a public key that `verify` accepts by default: the canonical 32-byte encoding of a
   * point that does not have small order. It takes variable time.
   */
  readonly isValidPublicKey: (bytes: Bytes) => boolean;
  /**
   * Tells whether a 64-byte signature is valid for the message under a 32-byte public key. A malformed signature or key
   * gives `false`, and does not throw. It takes variable time.
   */
  readonly verify: (signature: Bytes, message: Bytes, publicKey: Bytes, ...options: Options) => boolean;
  /**
   * Checks a signature as `verify` does, but throws the reason instead of giving `false`.
   * @throws `INVALID_PUBLIC_KEY` or `INVALID_SIGNATURE` if that argument is malformed.
   * @throws `SIGNATURE_MISMATCH` if both are well formed, but the signature does not verify.
   */
  readonly verifyOrThrow: (signature: Bytes, message: Bytes, publicKey: Bytes, ...options: Options) => void;
  /**
   * Gives the answer of `verify` for each item, in order. It checks up to 256 signatures as one sum, which is faster
   * when most are valid, and at worst takes twice as long. It takes variable time.
   */
  readonly verifyMany: (
    items: readonly (SignedMessage & {
      /** Here the key must be 32 bytes, and cannot be a point. */
      readonly publicKey: Bytes;
    })[],
    ...options: Options
  ) => boolean[];
}

/** The calls on the keys of a `Curve`. */
export interface KeyCalls {
  /**
   * Makes a secret key and its compressed public key, in constant time. They are random unless you pass a seed, which
   * gives the same key as in `@noble/curves`. A seed is 1.5 times as long as a secret key, rounded up, and at least 16
   * bytes, so it has 48 bytes on P-256.
   * @throws `NO_RANDOMNESS` if there is no seed and `crypto.getRandomValues` is missing or gives only zeros.
   * @throws `INVALID_ARGUMENT` if the seed has the wrong length.
   */
  readonly keygen: Keygen;
  /**
   * Derives the public key as SEC 1 bytes, in constant time. They are compressed unless `compressed` is `false`.
   * @throws `INVALID_SECRET_KEY` if `isValidSecretKey` would refuse the key.
   */
  readonly getPublicKey: (secretKey: Bytes, compressed?: boolean) => Output;
  /** Tells whether the bytes are a secret key: a big-endian number from 1 to n − 1, exactly as wide as n. */
  readonly isValidSecretKey: (bytes: Bytes) => boolean;
  /**
   * Tells whether the bytes are the SEC 1 encoding of a point of order n. It takes variable time.
   * @param compressed `true` accepts only the compressed form, and `false` only the uncompressed. By default both pass.
   */
  readonly isValidPublicKey: (bytes: Bytes, compressed?: boolean) => boolean;
}

/** The calls that convert between the raw keys of a `Curve` and key files. */
export interface KeyFileCalls {
  /**
   * Reads a secret key from PKCS #8 or SEC 1 (as PEM or DER), JWK, COSE, OpenSSH or a Windows CNG blob, or from a bare
   * key as bytes or text. It gives big-endian bytes as wide as n, and takes variable time.
   * @throws `INVALID_KEY_FILE` if the file is damaged, or `LIMIT_EXCEEDED` if it is longer than 2^20 bytes.
   * @throws `UNSUPPORTED_KEY` if the key is encrypted or of another type, or `CURVE_MISMATCH` if it is on another
   *   curve.
   * @throws `KEY_NOT_FOUND` if there is no secret key, or `MULTIPLE_KEYS` if there are several and `kid` picks none
   *   out.
   * @throws `AMBIGUOUS_KEY` if a bare key can be read in two ways. Pass `encoding` to settle it.
   * @throws `INVALID_SECRET_KEY` or `INVALID_PUBLIC_KEY` if that part is invalid, or `KEY_MISMATCH` if the two
   *   disagree.
   */
  readonly importSecretKey: (input: KeyInput, options?: ImportOptions) => Output;
  /**
   * Reads a public key from SPKI or a certificate (as PEM or DER), JWK, COSE, OpenSSH, a Windows CNG blob or a
   * secret-key file, or from a bare point as bytes or text. It gives compressed SEC 1 bytes, and takes variable time. A
   * certificate is read, but never verified.
   * @throws `INVALID_PUBLIC_KEY` if the point is invalid, and otherwise the same codes as `importSecretKey`.
   */
  readonly importPublicKey: (input: KeyInput, options?: ImportOptions) => Output;
  /**
   * Writes a secret key, with its public key, as an unencrypted file. PEM is a string, DER is bytes, and JWK is an
   * object. It takes variable time.
   * @throws `INVALID_SECRET_KEY` if the key is invalid.
   * @throws `UNSUPPORTED` if the curve has no such form. JWK exists only for P-256, P-384, P-521 and secp256k1, and a
   *   curve over an extension field has no file form.
   */
  readonly exportSecretKey: <Format extends SecretKeyFormat>(secretKey: Bytes, format: Format) => ExportedKey<Format>;
  /**
   * Writes a public key, given as SEC 1 bytes, as a file with an uncompressed point. PEM is a string, DER and COSE are
   * bytes, and JWK is an object.
   * @throws `INVALID_PUBLIC_KEY` if the key is invalid.
   * @throws `UNSUPPORTED` if the curve has no such form. JWK exists only for P-256, P-384, P-521 and secp256k1, and
   *   COSE for those and the Brainpool curves of 256 bits or more. A curve over an extension field has no file form.
   */
  readonly exportPublicKey: <Format extends PublicKeyFormat>(publicKey: Bytes, format: Format) => ExportedKey<Format>;
}

/** The ECDSA calls of a `Curve`. */
export interface EcdsaCalls {
  /**
   * Signs a message with ECDSA, in constant time. By default it hashes the message and gives r‖s with a low s, each
   * half big-endian and as wide as n. The default nonce mixes in fresh random bytes, so signatures vary, except on
   * secp256k1, where it follows RFC 6979.
   * @throws `INVALID_SECRET_KEY` if the key is invalid.
   * @throws `INVALID_DIGEST` if `prehash` is `false` and the message is not 16 to 128 bytes long.
   * @throws `UNSUPPORTED` if the curve lacks that `format`, or is so small that no nonce gives a signature.
   * @throws `NO_RANDOMNESS` if the nonce needs `crypto.getRandomValues` and cannot use it.
   */
  readonly sign: (message: Bytes, secretKey: Bytes, options?: SignOptions) => Output;
  /**
   * Tells whether an ECDSA signature is valid for the message. By default it hashes the message and expects r‖s. A
   * malformed signature or public key gives `false`, and does not throw. It takes variable time.
   * @throws `INVALID_DIGEST` if `prehash` is `false` and the message is not 16 to 128 bytes long.
   * @throws `UNSUPPORTED` if the curve lacks that `format`.
   */
  readonly verify: (signature: Bytes, message: Bytes, publicKey: PublicKey, options?: VerifyOptions) => boolean;
  /**
   * Checks a signature as `verify` does, but throws the reason instead of giving `false`.
   * @throws `INVALID_PUBLIC_KEY` or `INVALID_SIGNATURE` if that argument is malformed or out of range.
   * @throws `CURVE_MISMATCH` if the key is a `Point` of another curve.
   * @throws `HIGH_S` if `lowS` applies and s is above n / 2.
   * @throws `SIGNATURE_MISMATCH` if the signature is well formed, but does not verify.
   * @throws `INVALID_DIGEST` or `UNSUPPORTED`, as `verify` does.
   */
  readonly verifyOrThrow: (signature: Bytes, message: Bytes, publicKey: PublicKey, options?: VerifyOptions) => void;
  /**
   * Gives the answer of `verify` for each item, in order. It is faster when a key repeats, and for a large batch on
   * most prime curves. It takes variable time.
   * @throws `INVALID_DIGEST` or `UNSUPPORTED`, as `verify` does.
   */
  readonly verifyMany: (items: readonly SignedMessage[], options?: VerifyOptions) => boolean[];
  /**
   * Computes the signer's public key, as SEC 1 bytes, from a signature that has a recovery byte. Almost any signature
   * gives some key, so compare the result with a key that you trust. It takes variable time.
   * @throws `INVALID_SIGNATURE` if the signature is malformed or gives no key.
   * @throws `INVALID_OPTION` if `format` has no recovery byte, or is missing on secp256k1.
   * @throws `UNSUPPORTED` if the curve lacks that `format`. Only a prime curve of cofactor 1 can recover keys.
   * @throws `INVALID_DIGEST`, as `verify` does.
   */
  readonly recoverPublicKey: (signature: Bytes, message: Bytes, options?: RecoverOptions) => Output;
  /**
   * Rewrites a signature from one format into another, in variable time. Given `message` and `publicKey`, it also
   * verifies the signature, and finds the recovery byte if the input has none.
   * @throws `INVALID_SIGNATURE` if the signature is not in the format `from`, or r or s is outside 1 to n − 1.
   * @throws `INVALID_OPTION` if a recovery byte has to be found, and neither `message` nor `publicKey` is given.
   * @throws `UNSUPPORTED` if the curve lacks either format.
   * @throws `SIGNATURE_MISMATCH` or another code of `verifyOrThrow`, if it verifies the signature and that fails.
   */
  readonly convertSignature: (
    signature: Bytes,
    from: SignatureFormat,
    to: SignatureFormat,
    options?: ConvertOptions,
  ) => Output;
  /**
   * Reads a signature that `verify` would find malformed, and gives it as r‖s at full width. It takes DER that is not
   * strict, or r‖s whose equal halves are up to 4 bytes short, as bytes, hex or base64. Many inputs give the same
   * signature, so never use the input as an identifier. It takes variable time.
   * @throws `INVALID_SIGNATURE` if the input reads as neither form or as both, or r or s is outside 1 to n − 1.
   * @throws `LIMIT_EXCEEDED` if the input is longer than 4096 bytes.
   */
  readonly importSignature: (signature: Bytes | string) => Output;
}

/** The key agreement calls of a `Curve`. */
export interface AgreementCalls {
  /**
   * Computes a Diffie–Hellman shared secret, in constant time. It gives the shared point's x, as `field.bytes`
   * big-endian bytes. Those are not uniform, so pass them through a key derivation function.
   * @throws `INVALID_SECRET_KEY` or `INVALID_PUBLIC_KEY` if that key is invalid.
   * @throws `CURVE_MISMATCH` if the peer's key is a `Point` of another curve.
   */
  readonly ecdh: (secretKey: Bytes, peerPublicKey: PublicKey, options?: EcdhOptions) => Output;
  /**
   * Computes an MQV shared secret with the cofactor, as in SEC 1 and SP 800-56A, in constant time. It gives the shared
   * point's x, as `field.bytes` big-endian bytes. Pass them through a key derivation function.
   * @throws `INVALID_SECRET_KEY`, `INVALID_PUBLIC_KEY` or `CURVE_MISMATCH`, as `ecdh` does.
   * @throws `IDENTITY` if the shared point is the identity. Start again with new ephemeral keys.
   */
  readonly mqv: (keys: MqvKeys) => Output;
}

/**
 * An elliptic curve with ECDSA, ECDH, MQV, key files and point arithmetic. Below, n is the order of its base point. A
 * secret key is a big-endian number from 1 to n − 1, as wide as n, and a public key is a SEC 1 point.
 *
 * Every call is synchronous, and none needs `this`. Every error is a `FieldcurveError`. Besides the codes that it
 * lists, any call throws `INVALID_TYPE` for an argument of the wrong type, `INVALID_OPTION` for an unknown option or a
 * wrong value of one, `NO_WEBASSEMBLY` if WebAssembly cannot load, and `WRONG_ANSWER` if it catches the engine
 * computing wrongly.
 */
export interface Curve
  extends OnKernels<Curve>, GroupCalls<Point>, HashCalls<Point>, KeyCalls, KeyFileCalls, EcdsaCalls, AgreementCalls {
  /** The curve's object identifier in dotted form. It is `undefined` on a curve for study or a custom curve. */
  readonly oid: string | undefined;
  /** Whether the curve is a current standard, a legacy standard, for study only, or made by `defineCurve`. */
  readonly status: CurveStatus;
  /** The field of the curve's coordinates. Its calls take variable time, so compute on secrets with `scalars`. */
  readonly field: Field;
  /** The coefficients a and b, the base point (gx, gy), its order n, and the cofactor h. */
  readonly params: CurveParams;
  /** The base point, the identity, and the calls that decode points and sum their multiples. */
  readonly Point: CurvePoints;
}
