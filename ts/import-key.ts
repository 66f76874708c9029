// Lets a key file choose its curve. Kept apart from ts/keys because it reaches every curve and field.
import type { Curve } from './curve/curve.js';
import { defineCurve } from './curve/define.js';
import { namedCurves } from './lookup.js';
import { binaryField } from './field/binary.js';
import { primeField } from './field/prime.js';
import { chooseKey, readKid } from './keys/choose.js';
import { noKey } from './keys/errors.js';
import { readGenerator } from './keys/generator.js';
import { claimsOf, openKeyFile, recogniseEc } from './keys/open.js';
import { claimsCurve } from './keys/parameters.js';
import type { CurveClaim, ExplicitCurve, ImportOptions, KeyInput } from './keys/types.js';
import { FieldcurveError } from './runtime/error.js';

export interface ImportedKey {
  readonly curve: Curve;
  /** Compressed. */
  readonly publicKey: Uint8Array<ArrayBuffer>;
  /** Present when the file holds it. */
  readonly secretKey?: Uint8Array<ArrayBuffer>;
}

function customCurve(explicit: ExplicitCurve): Curve {
  const { field: definition, a, b, n } = explicit;
  const field = definition.kind === 'prime' ? primeField(definition.p) : binaryField(definition.polynomial);
  // n·h is within 2√q of q + 1, and defineCurve requires n > 4√q, so rounding gives h.
  const h = explicit.h ?? (n > 0n ? (field.order + 1n + n / 2n) / n : 1n);
  return defineCurve({ field, a, b, ...readGenerator(field, explicit), n, h });
}

function curveOf(claim: CurveClaim): Curve {
  const named = namedCurves.find((curve) => claimsCurve(claim, curve));
  if (named) return named;
  if (typeof claim !== 'string') return customCurve(claim);
  throw new FieldcurveError(
    'UNKNOWN_CURVE',
    `input is a key on ${claim}, which is not a named curve here. ` +
      'Save it with explicit parameters, as with `openssl ec -param_enc explicit`.',
  );
}

/**
 * Reads a key file and finds its curve. The file chooses the curve, however weak: for a file from someone else,
 * use the curve's own `importPublicKey` or check `curve.status`. A certificate is read, never verified.
 */
export function importKey(input: KeyInput, options?: ImportOptions): ImportedKey {
  const kid = readKid(options);
  const file = recogniseEc(input, () => false);
  const claims = 'bytes' in file ? [] : chooseKey(file, 'EC', kid).keys.flatMap((key) => claimsOf(file, key));
  if ('bytes' in file || claims.length === 0) {
    throw noKey("key that names its curve. For a raw or hex key, use the curve's importSecretKey or importPublicKey");
  }
  const curve = curveOf(claims[0]);
  return { curve, ...openKeyFile(curve, file, kid) };
}
