import { FieldcurveError } from '../runtime/error.js';

const MAX_INPUT_BYTES = 2 ** 20;

export function damaged(fault: string): FieldcurveError {
  return new FieldcurveError('INVALID_KEY_FILE', `input is damaged: ${fault}. Copy or export the key again.`);
}

export function noKey(detail: string): FieldcurveError {
  return new FieldcurveError('KEY_NOT_FOUND', `input holds no ${detail}.`);
}

export function pastLimit(limit: string): FieldcurveError {
  return new FieldcurveError('LIMIT_EXCEEDED', `input is past the limit of ${limit}.`);
}

export function checkSize({ length }: { length: number }): void {
  if (length > MAX_INPUT_BYTES) throw pastLimit('1 MB (2^20 bytes) for a key file');
}
