// Lets a key file choose its curve. Kept apart from ts/keys because it reaches every curve and field.
import { MAX_COUNTED_ORDER } from './curve/count-points.js';
import type { Curve } from './curve/curve.js';
import { defineCurve, LEAST_STRONG_BITS } from './curve/define.js';
import { namedCurves } from './lookup.js';
import { binaryField } from './field/binary.js';
import { primeField } from './field/prime.js';
import { chooseKey, readKid } from './keys/choose.js';
import { noKey, unsupported } from './keys/errors.js';
import { readGenerator } from './keys/generator.js';
import { claimsOf, EC_FORMS, openKeyFile } from './keys/open.js';
import { claimsCurve } from './keys/parameters.js';
import { recognise, type Reader } from './keys/recognise.js';
import type { CurveClaim, ExplicitCurve, ImportOptions, KeyInput } from './keys/types.js';
import { optionalBoolean, requireMembers } from './runtime/arguments.js';
import type { Output } from './runtime/bytes.js';
import { FieldcurveError } from './runtime/error.js';
import { bitLength } from './runtime/integers.js';

/** The options of `importKey`. */
export interface ImportKeyOptions extends Pick<ImportOptions, 'kid'> {
  /**
   * Whether to also accept a curve whose order has fewer than 160 bits, or one that the file defines by its own
   * parameters. Use it only on a file that you trust, because whoever picks the generator can sign for any public key.
   * The default is `false`.
   */
  readonly anyCurve?: boolean;
}

/** The key that `importKey` found, with its curve. */
export interface ImportedKey {
  /** The curve that the file states. */
  readonly curve: Curve;
  /** The public key, as compressed SEC 1 bytes. */
  readonly publicKey: Output;
  /** The secret key, as big-endian bytes as wide as the curve's order n. It is `undefined` if the file has none. */
  readonly secretKey?: Output;
}

const FILES_ONLY: Reader = { binaryForms: EC_FORMS, isBareLength: () => false, bareReaders: [] };
const ANY_CURVE = 'If you trust the file, pass { anyCurve: true }';

function customCurve(explicit: ExplicitCurve): Curve {
  const { field: definition, a, b, n } = explicit;
  const field = definition.kind === 'prime' ? primeField(definition.p) : binaryField(definition.polynomial);
  // n·h is within 2√q of q + 1, so rounding gives h if n > 4√q. Otherwise defineCurve counts the points to check it.
  const h = explicit.h ?? (n > 0n ? (field.order + 1n + n / 2n) / n : 1n);
  // `study` admits a weak curve. It stays off for a tiny field, where it would also admit a group that has no keys.
  const study = field.order > MAX_COUNTED_ORDER;
  return defineCurve({ field, a, b, ...readGenerator(field, explicit), n, h, study });
}

function curveOf(claim: CurveClaim, anyCurve: boolean): Curve {
  const named = namedCurves.find((curve) => claimsCurve(claim, curve));
  if (named) {
    const bits = bitLength(named.params.n);
    if (anyCurve || bits >= LEAST_STRONG_BITS) return named;
    throw unsupported(`a key on ${named.name}, whose order of ${bits} bits is too small to be safe. ${ANY_CURVE}`);
  }
  if (typeof claim === 'string') {
    throw new FieldcurveError(
      'UNKNOWN_CURVE',
      `input is a key on ${claim}, which is not a named curve here. ` +
        'Save it with explicit parameters, as with `openssl ec -param_enc explicit`, and pass { anyCurve: true }.',
    );
  }
  if (anyCurve) return customCurve(claim);
  throw new FieldcurveError(
    'UNKNOWN_CURVE',
    `input has explicit parameters that match no named curve, so whoever chose them may know the secret key. ${ANY_CURVE}.`,
  );
}

/**
 * Reads a key file, such as PEM, DER, JWK, COSE or OpenSSH, and finds the curve that it states. A certificate is read,
 * but never verified. It takes variable time. If you know the curve, or the key is bare bytes or an Ed25519 or X25519
 * key, use that curve's `importSecretKey` or `importPublicKey` instead.
 * @throws `UNKNOWN_CURVE` if the file's curve is not a named one, unless it has explicit parameters and `anyCurve` is
 *   set.
 * @throws `UNSUPPORTED_KEY` for an encrypted key, a key of another type, or an order under 160 bits without `anyCurve`.
 * @throws `KEY_NOT_FOUND` if the input holds no key that states its curve, or none with that `kid`.
 * @throws `INVALID_KEY_FILE`, `MULTIPLE_KEYS`, `KEY_MISMATCH`, `INVALID_SECRET_KEY`, `INVALID_PUBLIC_KEY` or
 *   `LIMIT_EXCEEDED`, as a curve's `importSecretKey` does. With `anyCurve`, also the errors of `defineCurve` and of
 *   making its field.
 */
export function importKey(input: KeyInput, options: ImportKeyOptions = {}): ImportedKey {
  const given = requireMembers(options, 'options', ['kid', 'anyCurve']);
  const [kid, anyCurve] = [readKid(given.kid), optionalBoolean(given.anyCurve, 'anyCurve', false)];
  const file = recognise(input, FILES_ONLY);
  const claims = 'bytes' in file ? [] : chooseKey(file, 'EC', kid).keys.flatMap((key) => claimsOf(file, key));
  if ('bytes' in file || claims.length === 0) {
    throw noKey("key that names its curve. For a raw or hex key, use the curve's importSecretKey or importPublicKey");
  }
  const curve = curveOf(claims[0], anyCurve);
  return { curve, ...openKeyFile(curve, file, kid) };
}
