import { indexedDB } from 'fake-indexeddb';
import { createPrivateKey, createPublicKey, diffieHellman, sign, verify } from 'node:crypto';
import { inspect } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { createCrypto } from '../../ts/compat/webcrypto.js';
import { brainpoolP256r1, brainpoolP512r1, p256, secp256k1, sect233k1 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';
import { jwks } from './keys.js';
import { outcomesOn } from './webcrypto-calls.js';

const standIn = createCrypto([p256, brainpoolP256r1, brainpoolP512r1, secp256k1, sect233k1]);
const { subtle } = standIn;
const data = Buffer.from('message');

test('on P-256 every call ends as it does on the platform', async () => {
  const [ours, theirs] = [await outcomesOn(subtle, jwks), await outcomesOn(crypto.subtle, jwks)];
  expect(Object.values(theirs)).toEqual(expect.arrayContaining([true, false, 'DataError', 'InvalidAccessError']));
  expect(ours).toEqual(theirs);
});

test.each(['brainpoolP256r1', 'BP-512', 'K-256', '1.3.132.0.10', 'sect233k1'])(
  '%s agrees with OpenSSL',
  async (namedCurve) => {
    const generate = async (name, usages) => {
      const pair = await subtle.generateKey({ name, namedCurve }, true, usages);
      const key = Buffer.from(await subtle.exportKey('pkcs8', pair.privateKey));
      return { ...pair, native: createPrivateKey({ key, format: 'der', type: 'pkcs8' }) };
    };
    const { privateKey, publicKey, native } = await generate('ECDSA', ['sign', 'verify']);
    const [ecdsa, key] = [
      { name: 'ECDSA', hash: 'SHA-384' },
      { key: native, dsaEncoding: 'ieee-p1363' },
    ];
    const jwk = await subtle.exportKey('jwk', publicKey);
    const imported = await subtle.importKey('jwk', jwk, publicKey.algorithm, true, ['verify']);
    expect(verify('sha384', data, key, Buffer.from(await subtle.sign(ecdsa, privateKey, data)))).toBe(true);
    // Half of these have a high s.
    for (let i = 0; i < 12; i++)
      expect(await subtle.verify(ecdsa, imported, sign('sha384', data, key), data)).toBe(true);

    const [a, b] = [await generate('ECDH', ['deriveBits']), await generate('ECDH', ['deriveBits'])];
    expect(Buffer.from(await subtle.deriveBits({ name: 'ECDH', public: b.publicKey }, a.privateKey, null))).toEqual(
      diffieHellman({ privateKey: a.native, publicKey: createPublicKey(b.native) }),
    );
  },
);

test('a key shows no secret, and changing what it shows gives it no new right', async () => {
  const key = await subtle.importKey('jwk', jwks[0], { name: 'ECDSA', namedCurve: 'P-256' }, false, ['sign']);
  expect(Reflect.ownKeys(key)).toEqual(['type', 'extractable', 'algorithm', 'usages']);
  const printed = inspect({ key }, { showHidden: true, depth: null });
  expect(printed).toMatch(/CryptoKey {\s+type: 'private'[^]*P-256/);
  expect(printed).not.toMatch(new RegExp(`bytes|Uint8Array|${jwks[0].d}`));
  expect(Reflect.set(key, 'extractable', true)).toBe(false);
  key.usages.push('deriveBits');
  key.algorithm.name = 'ECDH';
  const { publicKey } = await subtle.generateKey({ name: 'ECDH', namedCurve: 'P-256' }, false, ['deriveBits']);
  const refusal = { name: 'InvalidAccessError' };
  await expect(subtle.deriveBits({ name: 'ECDH', public: publicKey }, key, 256)).rejects.toMatchObject(refusal);
  await expect(subtle.exportKey('jwk', key)).rejects.toThrow(/extractable/);
});

// Not among the compared calls, since Chromium does not pad.
test('a JWK that fills no whole block is wrapped by AES-KW, and the platform unwraps it too', async () => {
  const wrapper = await crypto.subtle.importKey('raw', new Uint8Array(16), 'AES-KW', false, ['wrapKey', 'unwrapKey']);
  const remainders = new Set();
  for (const [name, usages] of [
    ['ECDSA', ['sign', 'verify']],
    ['ECDH', ['deriveBits']],
  ]) {
    for (const key of Object.values(await subtle.generateKey({ name, namedCurve: 'P-256' }, true, usages))) {
      const jwk = await subtle.exportKey('jwk', key);
      remainders.add(JSON.stringify(jwk).length % 8);
      const wrapped = await subtle.wrapKey('jwk', key, wrapper, 'AES-KW');
      for (const by of [subtle, crypto.subtle]) {
        const unwrapped = await by.unwrapKey('jwk', wrapped, wrapper, 'AES-KW', key.algorithm, true, key.usages);
        expect(await by.exportKey('jwk', unwrapped)).toEqual(jwk);
      }
    }
  }
  expect(Math.max(...remainders)).toBeGreaterThan(0);
});

test('a key cannot be cloned, so it is never stored or posted without its bytes', async () => {
  const pair = await subtle.generateKey({ name: 'ECDSA', namedCurve: 'brainpoolP256r1' }, true, ['sign', 'verify']);
  const database = await new Promise((resolve) => {
    const request = indexedDB.open('keys');
    request.onupgradeneeded = () => request.result.createObjectStore('keys');
    request.onsuccess = () => resolve(request.result);
  });
  const store = (value) => database.transaction('keys', 'readwrite').objectStore('keys').put(value, 'mine');
  const { port1 } = new MessageChannel();
  onTestFinished(() => port1.close());
  for (const value of [pair.privateKey, pair.publicKey, pair]) {
    for (const clone of [structuredClone, store, (message) => port1.postMessage(message)]) {
      expect(() => clone(value)).toThrow(expect.objectContaining({ name: 'DataCloneError' }));
    }
  }
});

test('a peer that hides its point, on a curve that the platform lacks, is refused with the reason', async () => {
  const algorithm = { name: 'ECDH', namedCurve: 'brainpoolP256r1' };
  const { privateKey } = await subtle.generateKey(algorithm, false, ['deriveBits']);
  const members = Object.getOwnPropertyDescriptors({ type: 'public', extractable: false, algorithm, usages: [] });
  const stranger = Object.create(CryptoKey.prototype, members);
  await expect(subtle.deriveBits({ name: 'ECDH', public: stranger }, privateKey, 256)).rejects.toMatchObject({
    name: 'InvalidAccessError',
    message: expect.stringMatching(/not extractable.*brainpoolP256r1/),
  });
});

test('the rest is the platform’s', async () => {
  const { publicKey } = await subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-384' }, false, ['sign']);
  expect((await crypto.subtle.exportKey('raw', publicKey)).byteLength).toBe(97);
  expect(standIn.getRandomValues(new Uint8Array(32)).some(Boolean)).toBe(true);
  expect(standIn.randomUUID()).toHaveLength(36);
  expectRefusal(() => createCrypto(p256), 'INVALID_TYPE', /array/);
  expectRefusal(() => createCrypto(['P-256']), 'INVALID_TYPE', /curves\[0\]/);
});
