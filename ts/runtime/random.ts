import { viewBytes, type Output } from './bytes.js';
import { FieldcurveError } from './error.js';

export const deadRandomSource = (): FieldcurveError =>
  new FieldcurveError('NO_RANDOMNESS', 'crypto.getRandomValues gives no usable bytes. Is it a mock?');

export function randomBytes(length: number): Output {
  const source = (globalThis as { crypto?: Partial<Crypto> }).crypto;
  if (!source?.getRandomValues) {
    const advice = 'Provide it on globalThis, or make keys elsewhere and give sign its extraEntropy or auxRand';
    throw new FieldcurveError('NO_RANDOMNESS', `crypto.getRandomValues is missing here. ${advice}.`);
  }
  let bytes: Uint8Array | undefined;
  try {
    bytes = viewBytes(source.getRandomValues(new Uint8Array(length)));
  } catch (cause) {
    const fault = `crypto.getRandomValues failed. In Cloudflare Workers, call it inside a handler. It said: ${String(cause)}`;
    throw new FieldcurveError('NO_RANDOMNESS', fault, { cause });
  }
  if (bytes?.length !== length) throw deadRandomSource();
  return bytes as Output;
}
