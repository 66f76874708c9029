// Repeatable test inputs, and conversions that share no code with the library.
import { createHash } from 'node:crypto';

export const fromHex = (digits) => Uint8Array.from(Buffer.from(digits, 'hex'));
export const toHex = (bytes) => Buffer.from(bytes).toString('hex');
export const toInteger = (bytes) => bytes.reduce((sum, byte) => (sum << 8n) | BigInt(byte), 0n);
export const bitsOf = (value) => value.toString(2).length;
export const widthOf = (value) => Math.ceil(bitsOf(value) / 8);

export function toBytes(value, width) {
  const bytes = new Uint8Array(width);
  for (let i = width - 1; i >= 0; i--, value >>= 8n) bytes[i] = Number(value & 255n);
  if (value !== 0n) throw new RangeError(`The value does not fit ${width} bytes`);
  return bytes;
}

/** An integer as wide as the curve's secret keys. */
export const scalarBytes = (curve, value) => toBytes(value, widthOf(curve.params.n));

/** A stream of values that depends on `seed` alone. */
export function draws(seed) {
  let count = 0;
  const bytes = (length) =>
    Uint8Array.from(createHash('shake256', { outputLength: length }).update(`${seed} ${count++}`).digest());
  const below = (bound) => toInteger(bytes(widthOf(bound) + 8)) % bound;
  return {
    bytes,
    below,
    pick: (choices) => choices[Number(below(BigInt(choices.length)))],
    secret: (curve) => scalarBytes(curve, 1n + below(curve.params.n - 1n)),
  };
}
