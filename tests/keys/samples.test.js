// Key files published by Mbed TLS, OpenSSL, pyca/cryptography and the JOSE RFCs, with node:crypto as the oracle.
import { createPrivateKey, createPublicKey, verify } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { importKey } from '../../ts/index.js';
import { describePublished, publishedPath } from '../support/published.js';
import { expectRefusal } from './support.js';

const REFUSED = {
  'openssl-prime256v1-explicit.pem': 'KEY_NOT_FOUND',
  'openssl-sect163k1-named.pem': 'KEY_NOT_FOUND',
  'rfc7515_A.3.jwsc': 'KEY_NOT_FOUND',
  'rfc7515_A.4.jwsc': 'KEY_NOT_FOUND',
  'rfc7520_4_3.ecdsa_signature.json': 'KEY_NOT_FOUND',
};

function openWithNode(name, key) {
  if (name.endsWith('.pem')) return key.includes('PRIVATE KEY') ? createPrivateKey(key) : createPublicKey(key);
  if (name.endsWith('.der')) {
    if (!name.includes('prv')) return createPublicKey({ key, format: 'der', type: 'spki' });
    return createPrivateKey({ key, format: 'der', type: name.includes('pk8') ? 'pkcs8' : 'sec1' });
  }
  const json = JSON.parse(key);
  const jwk = json.keys?.find(({ kty }) => kty === 'EC') ?? json;
  return (jwk.d ? createPrivateKey : createPublicKey)({ key: jwk, format: 'jwk' });
}

describePublished('published key files', () => {
  const read = (name) => readFileSync(publishedPath('keys', name));
  const message = Buffer.from('sample');

  it.each(Object.entries(REFUSED))('%s gives %s', (name, code) => {
    expectRefusal(() => importKey(read(name)), code);
  });

  it.each(readdirSync(publishedPath('keys')).filter((name) => !REFUSED[name]))('%s opens', (name) => {
    const theirs = openWithNode(name, read(name));
    const { curve, publicKey, secretKey } = importKey(read(name), { anyCurve: true });
    expect(curve.importPublicKey(read(name))).toEqual(publicKey);
    const theirPublic = theirs.type === 'private' ? createPublicKey(theirs) : theirs;
    expect(createPublicKey(curve.exportPublicKey(publicKey, 'spki-pem')).equals(theirPublic)).toBe(true);
    expect(secretKey !== undefined).toBe(theirs.type === 'private');
    if (secretKey) {
      expect(curve.importSecretKey(read(name))).toEqual(secretKey);
      const signature = curve.sign(message, secretKey, { format: 'der', hash: 'sha256' });
      expect(verify('sha256', message, theirPublic, signature)).toBe(true);
    }
  });

  it.each(['rfc7515_A.3', 'rfc7515_A.4'])('the token of %s verifies under its JWK', (name) => {
    const { curve, publicKey } = importKey(read(`${name}.jwk`));
    const [header, payload, signature] = String(read(`${name}.jwsc`))
      .trim()
      .split('.');
    expect(curve.verify(Buffer.from(signature, 'base64url'), Buffer.from(`${header}.${payload}`), publicKey)).toBe(
      true,
    );
  });
});
