import { FieldcurveError } from './error.js';

export function randomBytes(length: number): Uint8Array<ArrayBuffer> {
  const source = (globalThis as { crypto?: Partial<Crypto> }).crypto;
  if (!source?.getRandomValues) {
    throw new FieldcurveError('NO_RANDOMNESS', 'crypto.getRandomValues is missing here. Provide it on globalThis.');
  }
  return source.getRandomValues(new Uint8Array(length));
}
