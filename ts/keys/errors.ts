import { FieldcurveError } from '../runtime/error.js';
import type { StoredKey } from './types.js';

const MAX_INPUT_BYTES = 2 ** 20;
const MAX_DEPTH = 16;

export function damaged(fault: string): FieldcurveError {
  return new FieldcurveError('INVALID_KEY_FILE', `input is damaged: ${fault}. Copy or export the key again.`);
}

export function noKey(detail: string): FieldcurveError {
  return new FieldcurveError('KEY_NOT_FOUND', `input holds no ${detail}.`);
}

export function unsupported(what: string): FieldcurveError {
  return new FieldcurveError('UNSUPPORTED_KEY', `input holds ${what}.`);
}

export function mismatch(fault = 'has a public part that does not match its secret part'): FieldcurveError {
  return new FieldcurveError('KEY_MISMATCH', `input ${fault}. Export the key again.`);
}

/** A key whose type cannot be seen. */
export const sealedKey = (what: string): StoredKey => ({
  type: '',
  read() {
    throw unsupported(what);
  },
});

export const ENCRYPTED = 'an encrypted key. Decrypt it first, as with `openssl pkey`';
export const OPENSSH = 'a secret key of OpenSSH or PuTTY. Convert it first, as with `ssh-keygen -p -m PKCS8`';

export function pastLimit(limit: string): FieldcurveError {
  return new FieldcurveError('LIMIT_EXCEEDED', `input is past the limit of ${limit}.`);
}

export function checkSize({ length }: { length: number }): void {
  if (length > MAX_INPUT_BYTES) throw pastLimit('1 MB (2^20 bytes) for a key file');
}

export function checkDepth(depth: number, encoding: string): void {
  if (depth > MAX_DEPTH) throw pastLimit(`${MAX_DEPTH} levels of nested ${encoding}`);
}
