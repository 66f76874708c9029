// A curve as noble offers it. Secret keys go to the library as the bytes that they came in.
import type { Curve } from '../../curve/curve.js';
import { groupOf } from '../../curve/point.js';
import { multiplyBySecret, newSecret } from '../../curve/raw-keys.js';
import { SLOT_BYTES } from '../../runtime/binding.js';
import type { Output } from '../../runtime/bytes.js';
import { randomBytes } from '../../runtime/random.js';
import { isUint8Array } from '../common.js';
import { option, optionalFlag, requireUint8Array, withRangeErrors } from './arguments.js';
import { keysOf, secretMaker, type Keys, type KeyUtils } from './keys.js';
import { defaultEntropy } from './nonce.js';
import { pointClass, requirePublicKey, type PointClass } from './point.js';
import {
  MAX_DIGEST_BYTES,
  fittedDigest,
  requireDecoded,
  requireFormat,
  requireSignatureBytes,
  signatureClass,
  type Format,
  type SignatureClass,
} from './signature.js';

interface RecoverOptions {
  /** Default `true`. With `false` the message is a digest. */
  readonly prehash?: boolean;
}

interface VerifyOptions extends RecoverOptions {
  /** Default `true`, on every curve. */
  readonly lowS?: boolean;
  readonly format?: Format;
}

interface SignOptions extends VerifyOptions {
  /**
   * RFC 6979's additional data: random if `true`, and by default the curve's name, or none on secp256k1. With `false`
   * or bytes of your own, never use the key on a second curve.
   */
  readonly extraEntropy?: boolean | Uint8Array;
}

export interface Ecdsa extends Keys {
  readonly getPublicKey: (secretKey: Uint8Array, isCompressed?: boolean) => Output;
  /** The shared point, not its x alone. */
  readonly getSharedSecret: (secretKey: Uint8Array, publicKey: Uint8Array, isCompressed?: boolean) => Output;
  readonly sign: (message: Uint8Array, secretKey: Uint8Array, options?: SignOptions) => Output;
  readonly verify: (
    signature: Uint8Array,
    message: Uint8Array,
    publicKey: Uint8Array,
    options?: VerifyOptions,
  ) => boolean;
  /** From the format `'recovered'`. */
  readonly recoverPublicKey: (signature: Uint8Array, message: Uint8Array, options?: RecoverOptions) => Output;
  readonly Point: PointClass;
  readonly Signature: SignatureClass;
  readonly utils: KeyUtils & {
    readonly isValidSecretKey: (secretKey: Uint8Array) => boolean;
    readonly isValidPublicKey: (publicKey: Uint8Array, isCompressed?: boolean) => boolean;
  };
}

/** Applies noble's defaults explicitly, because the library's own differ. */
const readOptions = (options: unknown): Required<VerifyOptions> => ({
  lowS: optionalFlag(option(options, 'lowS'), 'lowS') ?? true,
  prehash: optionalFlag(option(options, 'prehash'), 'prehash') ?? true,
  format: requireFormat(option(options, 'format')),
});

/** RFC 6979's additional data, if any. */
function readEntropy(curve: Curve, options: unknown, freshBytes: number): Uint8Array | false {
  const given = option(options, 'extraEntropy');
  if (given === undefined) return defaultEntropy(curve.name);
  if (given === false) return false;
  if (given === true) return randomBytes(freshBytes);
  const bytes = requireUint8Array(given, 'extraEntropy, if not a boolean,');
  if (bytes.length > SLOT_BYTES.entropy) {
    throw new RangeError(`extraEntropy has more than ${SLOT_BYTES.entropy} bytes.`);
  }
  return bytes.length > 0 && bytes;
}

const readMessage = (message: unknown, prehash: boolean): Uint8Array =>
  prehash ? requireUint8Array(message, 'message') : fittedDigest(message);

export function ecdsaOn(curve: Curve): Ecdsa {
  const Point = pointClass(curve);
  const [scalarBytes, coordinateBytes] = [Point.Fn.BYTES, Point.Fp.BYTES];
  const keys = keysOf(curve.keygen, {
    secretKey: scalarBytes,
    publicKey: 1 + coordinateBytes,
    publicKeyUncompressed: 1 + 2 * coordinateBytes,
    publicKeyHasPrefix: true,
    signature: 2 * scalarBytes,
    seed: 1.5 * scalarBytes,
  });
  const requireSecret = (value: unknown): Uint8Array => requireUint8Array(value, 'secretKey', scalarBytes);

  return Object.freeze<Ecdsa>({
    ...keys,
    Point,
    Signature: signatureClass(curve, Point),
    utils: Object.freeze<Ecdsa['utils']>({
      randomSecretKey: secretMaker((seed) => newSecret(groupOf(curve), seed), keys.lengths),
      isValidSecretKey: (key) => isUint8Array(key) && curve.isValidSecretKey(key),
      isValidPublicKey(key, isCompressed) {
        const compressed = optionalFlag(isCompressed, 'isCompressed');
        return isUint8Array(key) && curve.isValidPublicKey(key, compressed);
      },
    }),
    getPublicKey: (secretKey, isCompressed) =>
      withRangeErrors(() => curve.getPublicKey(requireSecret(secretKey), optionalFlag(isCompressed, 'isCompressed'))),
    getSharedSecret(secretKey, publicKey, isCompressed) {
      const [secret, peer] = [requireSecret(secretKey), requirePublicKey(curve, publicKey, 'publicKey')];
      const shared = withRangeErrors(() => multiplyBySecret(groupOf(curve), secret, isCompressed !== false, peer));
      // Checked last, because noble reports a bad key before a bad flag.
      optionalFlag(isCompressed, 'isCompressed');
      return shared;
    },
    sign(message, secretKey, options) {
      const settings = { ...readOptions(options), extraEntropy: readEntropy(curve, options, scalarBytes) };
      return withRangeErrors(() =>
        curve.sign(readMessage(message, settings.prehash), requireSecret(secretKey), settings),
      );
    },
    verify(signature, message, publicKey, options) {
      const settings = readOptions(options);
      requirePublicKey(curve, publicKey, 'publicKey');
      requireUint8Array(message, 'message');
      requireSignatureBytes(signature, settings.format, scalarBytes);
      if (!settings.prehash && message.length > MAX_DIGEST_BYTES) return false;
      return curve.verify(signature, readMessage(message, settings.prehash), publicKey, settings);
    },
    recoverPublicKey(signature, message, options) {
      const settings = { prehash: readOptions(options).prehash, format: 'recovered' } as const;
      const bytes = readMessage(message, settings.prehash);
      const full = requireDecoded(signature, settings.format, scalarBytes);
      return withRangeErrors(() => curve.recoverPublicKey(full, bytes, settings));
    },
  });
}
