import { FieldcurveError } from '../runtime/error.js';

const MAX_INPUT_BYTES = 2 ** 20;
const MAX_DEPTH = 16;

export function damaged(fault: string): FieldcurveError {
  return new FieldcurveError('INVALID_KEY_FILE', `input is damaged: ${fault}. Copy or export the key again.`);
}

export function noKey(detail: string): FieldcurveError {
  return new FieldcurveError('KEY_NOT_FOUND', `input holds no ${detail}.`);
}

export function notInAnyForm(text: string): FieldcurveError {
  if (text.trim() === '') return noKey('key: it is empty');
  if (/^\[\s*"?\d/.test(text))
    return noKey('key: it is a list, but not of exactly 32 or 64 whole numbers from 0 to 255');
  return noKey(
    'key: it is text, but not PEM, JWK, OpenSSH, hex or base64. Look for a placeholder or a stray character, ' +
      'and pass the contents of a file rather than its name. If it is a bare key, name its encoding',
  );
}

export function ambiguous(fault: string): FieldcurveError {
  return new FieldcurveError('AMBIGUOUS_KEY', `input ${fault}.`);
}

export function unsupported(what: string): FieldcurveError {
  return new FieldcurveError('UNSUPPORTED_KEY', `input holds ${what}.`);
}

export function mismatch(fault = 'has a public part that does not match its secret part'): FieldcurveError {
  return new FieldcurveError('KEY_MISMATCH', `input ${fault}. Export the key again.`);
}

export function pastLimit(limit: string): FieldcurveError {
  return new FieldcurveError('LIMIT_EXCEEDED', `input is past the limit of ${limit}.`);
}

export function checkSize({ length }: { length: number }): void {
  if (length > MAX_INPUT_BYTES) throw pastLimit('1 MB (2^20 bytes) for a key file');
}

/**
 * Applies the size limit to an object, by a lower bound on the size that it would have as a file. It looks three levels
 * deep, as far as the members of the keys of a set, since no reader looks deeper.
 */
export function checkObjectSize(input: object): void {
  let length = 0;
  function add(value: unknown, levels: number): void {
    if (typeof value === 'string') length += value.length;
    else length += ArrayBuffer.isView(value) || value instanceof ArrayBuffer ? value.byteLength : 1;
    checkSize({ length });
    if (levels === 0 || typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
    if (Array.isArray(value)) for (const item of value) add(item, levels - 1);
    else
      for (const entry of value instanceof Map ? value : Object.entries(value))
        entry.forEach((part) => add(part, levels - 1));
  }
  add(input, 3);
}

export function checkDepth(depth: number, encoding: string): void {
  if (depth > MAX_DEPTH) throw pastLimit(`${MAX_DEPTH} levels of nested ${encoding}`);
}
