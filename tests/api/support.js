import fc from 'fast-check';
import { expect } from 'vitest';
import { FieldcurveError } from '../../ts/index.js';
import { bigintToBytes } from '../../ts/runtime/bytes.js';
import { byteLength } from '../../ts/runtime/integers.js';

export const text = (string) => new TextEncoder().encode(string);

export const scalarBytes = (curve, value) => bigintToBytes(value, byteLength(curve.params.n));

/** The same values on every run. */
export const sample = (arbitrary, count, seed = 1) => fc.sample(arbitrary, { numRuns: count, seed });

export const seededKeys = (curve, count, seed) =>
  sample(fc.noBias(fc.bigInt(1n, curve.params.n - 1n)), count, seed).map((value) => {
    const secretKey = scalarBytes(curve, value);
    return { value, secretKey, publicKey: curve.getPublicKey(secretKey) };
  });

/** Returns the error, having checked its class, its code and that its message matches. */
export function expectRefusal(action, code, message) {
  let thrown;
  try {
    action();
  } catch (error) {
    thrown = error;
  }
  expect(thrown).toBeInstanceOf(FieldcurveError);
  expect([thrown.name, thrown.code]).toEqual(['FieldcurveError', code]);
  expect(thrown.message).toMatch(message);
  return thrown;
}
