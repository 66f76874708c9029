import { expect, test } from 'vitest';
import { miyaji169 } from '../../ts/curves/miyaji169.js';
import { elgamalDecrypt, elgamalEncrypt } from '../../ts/lab/index.js';
import { bytesToBigint } from '../../ts/runtime/bytes.js';
import { naiveCurve } from '../support/naive.js';

const key = Uint8Array.from({ length: 21 }, (_, i) => 11 * i);
const { secretKey, publicKey } = miyaji169.keygen();

test('a ciphertext is kG and the key masked by the x of kQ', () => {
  const ciphertext = elgamalEncrypt(key, publicKey);
  const ephemeral = miyaji169.Point.fromBytes(ciphertext.subarray(0, 23)).toAffine();
  const { x } = naiveCurve(miyaji169.field.definition, miyaji169.params).multiply(ephemeral, bytesToBigint(secretKey));
  expect(bytesToBigint(ciphertext.subarray(23))).toBe(bytesToBigint(key) ^ BigInt.asUintN(168, x));
  expect(elgamalDecrypt(ciphertext, secretKey)).toEqual(key);
});

test('each encryption is fresh, and another secret key does not open it', () => {
  const ciphertext = elgamalEncrypt(key, publicKey);
  expect(elgamalEncrypt(key, publicKey)).not.toEqual(ciphertext);
  expect(elgamalDecrypt(ciphertext, miyaji169.keygen().secretKey)).not.toEqual(key);
});

test.each([
  [() => elgamalEncrypt(new Uint8Array(24), publicKey), 'INVALID_ARGUMENT', /key has 24 bytes, but must have 21/],
  [() => elgamalEncrypt('key', publicKey), 'INVALID_TYPE', /key must be bytes/],
  [() => elgamalEncrypt(key, new Uint8Array(23)), 'INVALID_PUBLIC_KEY', /publicKey/i],
  [() => elgamalDecrypt(new Uint8Array(43), secretKey), 'INVALID_ARGUMENT', /ciphertext has 43 bytes/],
  [() => elgamalDecrypt(new Uint8Array(44), secretKey), 'INVALID_PUBLIC_KEY', /ciphertext does not start/],
  [() => elgamalDecrypt(elgamalEncrypt(key, publicKey), new Uint8Array(21)), 'INVALID_SECRET_KEY', /secretKey/],
])('bad input %# is refused', (call, code, message) => {
  expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
