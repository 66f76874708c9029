// OpenSSH's secret-key file.
import { describe, expect, it } from 'vitest';
import { FieldcurveError, ed25519, getCurve, p256, x25519 } from '../../ts/index.js';
import { draws } from '../support/draws.js';
import { expectAllRefuse, expectSecretKey } from './expect.js';
import { opensshSecret } from './layouts.js';
import { skipsSshKeygen, sshKeygen } from './ssh-keygen.js';
import { expectRefusal, hex, makeKey, pem } from './support.js';

const armoured = (bytes) => pem('OPENSSH PRIVATE KEY', bytes, 70);
const ecdsaFields = ({ curve, point }) => [
  `ecdsa-sha2-nistp${curve.name.slice(4, 7)}`,
  `nistp${curve.name.slice(4, 7)}`,
  point,
];
const mpint = (secret) => {
  const digits = secret.subarray(secret.findIndex(Boolean));
  return Buffer.from([...(digits[0] > 127 ? [0] : []), ...digits]);
};

const [key, other] = [makeKey('P-256'), makeKey('P-256', 'second')];
const [pair, otherPair] = ['one', 'two'].map((label) => ed25519.keygen(draws(label).bytes(32)));
const edFields = ['ssh-ed25519', pair.publicKey];
const edFile = opensshSecret(edFields, Buffer.concat([pair.secretKey, pair.publicKey]));

it.each(['P-256', 'P-384', 'P-521'])('on %s gives the key, whatever the width of its number', (name) => {
  for (const made of [makeKey(name), makeKey(name, 0x8102n), makeKey(name, getCurve(name).params.n - 1n)]) {
    const file = opensshSecret(ecdsaFields(made), mpint(made.secret));
    for (const input of [
      armoured(file),
      Buffer.from(armoured(file).replaceAll('\n', '\r\n')),
      file,
      file.toString('base64'),
    ]) {
      expectSecretKey(input, made);
    }
  }
});

it('on Ed25519 gives the seed, and says how X25519 gets it', () => {
  expect(ed25519.importSecretKey(armoured(edFile))).toEqual(pair.secretKey);
  expect(ed25519.importPublicKey(armoured(edFile))).toEqual(pair.publicKey);
  expectRefusal(() => x25519.importSecretKey(armoured(edFile)), 'UNSUPPORTED_KEY', /toX25519SecretKey/);
  expectAllRefuse(p256, armoured(edFile), 'UNSUPPORTED_KEY', /ed25519\.importSecretKey/);
});

it('is refused if any copy of its public key is another’s', () => {
  for (const file of [
    opensshSecret(ecdsaFields(key), other.secret),
    opensshSecret(ecdsaFields(key), key.secret, { stated: ecdsaFields(other) }),
    opensshSecret(ecdsaFields(key), key.secret, { stated: edFields }),
  ]) {
    expectAllRefuse(p256, armoured(file), 'KEY_MISMATCH');
  }
  for (const file of [
    opensshSecret(edFields, Buffer.concat([pair.secretKey, otherPair.publicKey])),
    opensshSecret(edFields, Buffer.concat([otherPair.secretKey, otherPair.publicKey])),
    opensshSecret(edFields, Buffer.concat([pair.secretKey, pair.publicKey]), {
      stated: ['ssh-ed25519', otherPair.publicKey],
    }),
  ]) {
    expectRefusal(() => ed25519.importSecretKey(armoured(file)), 'KEY_MISMATCH');
  }
});

it('is refused with the reason if it holds no secret that can be read', () => {
  const refused = (file, reason) => expectAllRefuse(p256, armoured(file), 'UNSUPPORTED_KEY', reason);
  refused(opensshSecret(ecdsaFields(key), key.secret, { cipher: 'aes256-ctr' }), /encrypted.*ssh-keygen -p/);
  refused(opensshSecret(['ssh-rsa', [1, 0, 1], Buffer.alloc(128, 9)], [5]), /RSA/);
  refused(opensshSecret(['sk-ssh-ed25519@openssh.com', pair.publicKey, 'ssh:'], [5]), /security key/);
});

it('gives that key or an error when cut at any byte, or with any bit of a byte changed', () => {
  for (const [curve, file, secret] of [
    [ed25519, edFile, pair.secretKey],
    [p256, opensshSecret(ecdsaFields(key), mpint(key.secret)), key.secret],
  ]) {
    let opened = 0;
    for (let at = 0; at < file.length; at++) {
      expect(() => curve.importSecretKey(file.subarray(0, at)), `cut at ${at}`).toThrow(FieldcurveError);
      try {
        expect(hex(curve.importSecretKey(file.with(at, file[at] ^ (1 << (at % 8)))))).toBe(hex(secret));
        opened++;
      } catch (error) {
        if (!(error instanceof FieldcurveError)) throw error;
      }
    }
    // Only the unused name of a key derivation, the comment and the padding may change.
    expect(opened).toBeLessThanOrEqual(4 + 13 + 7);
  }
});

describe.skipIf(skipsSshKeygen)('as ssh-keygen writes it', () => {
  it.each([
    [ed25519, ['-t', 'ed25519']],
    ...[256, 384, 521].map((bits) => [getCurve(`P-${bits}`), ['-t', 'ecdsa', '-b', `${bits}`]]),
  ])('on $name, and after the advice on an encrypted one', (curve, type) => {
    const { keygen, read } = sshKeygen();
    keygen(...type, '-N', 'a passphrase', '-a', '1', '-f', 'key');
    expectRefusal(() => curve.importSecretKey(read('key')), 'UNSUPPORTED_KEY', /ssh-keygen -p -N '' -f/);
    keygen('-p', '-N', '', '-f', 'key', '-P', 'a passphrase');
    expect(curve.getPublicKey(curve.importSecretKey(read('key')))).toEqual(curve.importPublicKey(read('key.pub')));
  });
});
