import { createPrivateKey, createPublicKey, generateKeyPairSync } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { ed25519, getCurve, importKey, x25519 } from '../../ts/index.js';
import { expectRefusal } from '../api/support.js';

describe.each([ed25519, x25519])('$name', (curve) => {
  const { privateKey, publicKey } = generateKeyPairSync(curve.name);
  const asBytes = (file) => (file instanceof Uint8Array ? Uint8Array.from(file) : file);
  const options = (format) =>
    format === 'jwk' ? { format } : { type: format.split('-')[0], format: format.split('-')[1] };

  test.each(['pkcs8-pem', 'pkcs8-der', 'jwk'])("a secret key as %s is node:crypto's, byte for byte", (format) => {
    const file = privateKey.export(options(format));
    expect(curve.exportSecretKey(curve.importSecretKey(file), format)).toEqual(asBytes(file));
  });

  test.each(['spki-pem', 'spki-der', 'jwk'])('so is a public key as %s', (format) => {
    const file = publicKey.export(options(format));
    expect(curve.exportPublicKey(curve.importPublicKey(file), format)).toEqual(asBytes(file));
  });

  test('the two derive one public key', () => {
    const pair = curve.keygen();
    const theirs = createPublicKey(createPrivateKey(curve.exportSecretKey(pair.secretKey, 'pkcs8-pem')));
    expect(curve.importPublicKey(theirs.export({ format: 'jwk' }))).toEqual(pair.publicKey);
  });

  test('importKey and getCurve name what to use', () => {
    const file = privateKey.export(options('pkcs8-pem'));
    expectRefusal(() => importKey(file), 'UNSUPPORTED_KEY', new RegExp(`${curve.name}\\.import`));
    expectRefusal(() => getCurve(curve.name.toUpperCase()), 'UNKNOWN_CURVE', new RegExp(`import { ${curve.name} }`));
  });
});
