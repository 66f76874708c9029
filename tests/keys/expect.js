import { expect } from 'vitest';
import { importKey } from '../../ts/index.js';
import { expectRefusal, hex } from './support.js';

/** `importKey`, with the option that a curve under 160 bits needs. */
const importOn = (curve, input) => importKey(input, { anyCurve: curve.params.n < 2n ** 159n });

/** All three readers find `key`, secret included. */
export function expectSecretKey(input, { curve, secret, compressed }) {
  expect(hex(curve.importSecretKey(input))).toBe(hex(secret));
  expect(hex(curve.importPublicKey(input))).toBe(hex(compressed));
  const found = importOn(curve, input);
  expect(found.curve).toBe(curve);
  expect([hex(found.secretKey), hex(found.publicKey)]).toEqual([hex(secret), hex(compressed)]);
}

/** All three readers find `key`'s public half and no secret. */
export function expectPublicKey(input, { curve, compressed }) {
  expect(hex(curve.importPublicKey(input))).toBe(hex(compressed));
  const found = importOn(curve, input);
  expect(found.curve).toBe(curve);
  expect(hex(found.publicKey)).toBe(hex(compressed));
  expect(found).not.toHaveProperty('secretKey');
  expectRefusal(() => curve.importSecretKey(input), 'KEY_NOT_FOUND', /only a public key/);
}

export function expectAllRefuse(curve, input, code, message) {
  expectRefusal(() => curve.importSecretKey(input), code, message);
  expectRefusal(() => curve.importPublicKey(input), code, message);
  expectRefusal(() => importKey(input), code, message);
}
