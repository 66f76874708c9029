import { FieldcurveError } from './error.js';

export function randomBytes(length: number): Uint8Array<ArrayBuffer> {
  const source = (globalThis as { crypto?: Partial<Crypto> }).crypto;
  if (!source?.getRandomValues) {
    throw new FieldcurveError('NO_RANDOMNESS', 'crypto.getRandomValues is missing here. Provide it on globalThis.');
  }
  try {
    return source.getRandomValues(new Uint8Array(length));
  } catch (cause) {
    const fault = `crypto.getRandomValues failed. In Cloudflare Workers, call it inside a handler. It said: ${String(cause)}`;
    throw new FieldcurveError('NO_RANDOMNESS', fault, { cause });
  }
}
