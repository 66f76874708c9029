/** Stable: programs branch on these. `docs/api.md` says when each is thrown. */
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

/** The only error that the library throws. Its message never holds secret bytes. */
export class FieldcurveError extends Error {
  override readonly name = 'FieldcurveError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause: unknown }) {
    super(message, options);
    this.code = code;
  }
}

/** Names a value's type for a message. Never the value itself, which may be a secret in the wrong place. */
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
