/**
 * The reason for a `FieldcurveError`. The codes are stable, so a program can branch on them.
 * - `INVALID_TYPE`: an argument has the wrong type, or its buffer is detached.
 * - `INVALID_OPTION`: an option has an unknown name or a wrong value, or a required one is missing.
 * - `INVALID_ARGUMENT`: another argument, such as an index or a length, is out of range.
 * - `LIMIT_EXCEEDED`: an input is larger than a stated limit.
 * - `INVALID_FIELD`: p is not an odd prime, or a polynomial is malformed or reducible.
 * - `INVALID_ELEMENT`: a field element is out of range, or its bytes have the wrong width.
 * - `DIVISION_BY_ZERO`: a value with no inverse was inverted.
 * - `FIELD_MISMATCH`: a vector belongs to another field.
 * - `INVALID_CURVE`: the parameters fail a check of `defineCurve`.
 * - `UNKNOWN_CURVE`: no named curve has that name, OID or parameters.
 * - `CURVE_MISMATCH`: a point or a key file belongs to another curve.
 * - `INVALID_SECRET_KEY`: a secret key or a scalar has the wrong width or is out of range, or a signer was wiped.
 * - `INVALID_PUBLIC_KEY`: a point is malformed, off the curve or outside the subgroup, or a key is the identity.
 * - `INVALID_DIGEST`: with `prehash: false`, the message is not 16 to 128 bytes long.
 * - `INVALID_SIGNATURE`: a signature is malformed, ambiguous or out of range, or recovers no key.
 * - `HIGH_S`: a signature's s is above n / 2, and `lowS` forbids that.
 * - `SIGNATURE_MISMATCH`: a well-formed signature does not verify.
 * - `IDENTITY`: the identity has no encoding or affine form on this curve, or is the shared point of MQV.
 * - `INVALID_KEY_FILE`: a key file is damaged.
 * - `UNSUPPORTED_KEY`: a key is encrypted, is of another type or too small, or is in a form that is not read.
 * - `KEY_NOT_FOUND`: the input holds no key of the kind that is wanted.
 * - `KEY_MISMATCH`: the secret and public parts of a key file do not belong together.
 * - `MULTIPLE_KEYS`: a file holds several different keys.
 * - `AMBIGUOUS_KEY`: a bare key can be read in two ways.
 * - `UNSUPPORTED`: the curve or the platform lacks that format or method.
 * - `NO_WEBASSEMBLY`: WebAssembly is missing, forbidden or short of memory.
 * - `NO_RANDOMNESS`: `crypto.getRandomValues` cannot be used, or gave only zeros for a key.
 * - `INVALID_RUN`: a saved benchmark run is damaged, or comes from another program or a newer version.
 * - `WRONG_ANSWER`: the engine computed wrongly, and a check caught it.
 */
export type ErrorCode =
  | 'INVALID_TYPE'
  | 'INVALID_OPTION'
  | 'INVALID_ARGUMENT'
  | 'LIMIT_EXCEEDED'
  | 'INVALID_FIELD'
  | 'INVALID_ELEMENT'
  | 'DIVISION_BY_ZERO'
  | 'FIELD_MISMATCH'
  | 'INVALID_CURVE'
  | 'UNKNOWN_CURVE'
  | 'CURVE_MISMATCH'
  | 'INVALID_SECRET_KEY'
  | 'INVALID_PUBLIC_KEY'
  | 'INVALID_DIGEST'
  | 'INVALID_SIGNATURE'
  | 'HIGH_S'
  | 'SIGNATURE_MISMATCH'
  | 'IDENTITY'
  | 'INVALID_KEY_FILE'
  | 'UNSUPPORTED_KEY'
  | 'KEY_NOT_FOUND'
  | 'KEY_MISMATCH'
  | 'MULTIPLE_KEYS'
  | 'AMBIGUOUS_KEY'
  | 'UNSUPPORTED'
  | 'NO_WEBASSEMBLY'
  | 'NO_RANDOMNESS'
  | 'INVALID_RUN'
  | 'WRONG_ANSWER';

/**
 * The error that the library throws. Branch on its `code`. Its message names the argument and the fault, and never
 * holds secret bytes. The curve or field still works afterwards.
 */
export class FieldcurveError extends Error {
  /** This is always `'FieldcurveError'`. */
  override readonly name = 'FieldcurveError';
  /** The reason for the error. It is stable between versions, whereas the message may change. */
  readonly code: ErrorCode;

  /** Makes an error with a code and a message for people to read. */
  constructor(
    code: ErrorCode,
    message: string,
    options?: {
      /** The error that led to this one. */
      cause: unknown;
    },
  ) {
    super(message, options);
    this.code = code;
  }
}

/** Names a value's type for a message. It never shows the value, which may be a secret in the wrong place. */
export function typeOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export function wrongType(name: string, expected: string, value: unknown, hint = ''): FieldcurveError {
  return new FieldcurveError('INVALID_TYPE', `${name} must be ${expected}, but is ${typeOf(value)}.${hint}`);
}

export function wrongArithmetic(): FieldcurveError {
  const fault = 'This engine or processor got the arithmetic wrong, so the result was withheld';
  return new FieldcurveError('WRONG_ANSWER', `${fault}. Try another kernel, as with using('scalar').`);
}
