// The key files of Ed25519 and X25519, with node:crypto as the oracle.
import { ed25519 as nobleEd25519, x25519 as nobleX25519 } from '@noble/curves/ed25519.js';
import { createHash, createPrivateKey, createPublicKey } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { FieldcurveError } from '../../ts/index.js';
import { okpKeyFiles } from '../../ts/keys/okp.js';
import { cbor, sshLine } from './layouts.js';
import {
  bits,
  certificate,
  der,
  expectRefusal,
  hex,
  integer,
  makeKey,
  oid,
  pem,
  request,
  sequence,
} from './support.js';

const ed25519 = okpKeyFiles({
  name: 'ed25519',
  getPublicKey: nobleEd25519.getPublicKey,
  isValidPublicKey: (bytes) => nobleEd25519.utils.isValidPublicKey(bytes, false),
});
const x25519 = okpKeyFiles({ name: 'x25519', getPublicKey: nobleX25519.getPublicKey, isValidPublicKey: () => true });

function makeOkp(id, seed) {
  const secret = createHash('sha256').update(`${id} ${seed}`).digest();
  const pkcs8 = (...rest) => sequence(integer(rest.length), sequence(oid(id)), der(4, der(4, secret)), ...rest);
  const privateKey = createPrivateKey({ key: pkcs8(), format: 'der', type: 'pkcs8' });
  const publicKey = createPublicKey(privateKey);
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  return { secret, point: spki.subarray(-32), privateKey, publicKey, pkcs8, spki };
}

describe.each([
  [
    'Ed25519',
    ed25519,
    '1.3.101.112',
    [
      [3, -8],
      [-1, 6],
    ],
    x25519,
  ],
  ['X25519', x25519, '1.3.101.110', [[-1, 4]], ed25519],
])('%s', (name, curve, id, coseMembers, sibling) => {
  const [key, other] = [makeOkp(id, 0), makeOkp(id, 1)];
  const jwk = key.privateKey.export({ format: 'jwk' });
  const cose = (...members) => new Map([[1, 1], ...coseMembers, [-2, key.point], ...members]);
  const expectPublic = (input, made = key, options) =>
    expect(hex(curve.importPublicKey(input, options))).toBe(hex(made.point));
  function expectSecret(input, made = key) {
    expect(hex(curve.importSecretKey(input))).toBe(hex(made.secret));
    expectPublic(input, made);
  }

  it('reads the files of node:crypto, and writes the same bytes', () => {
    for (let seed = 0; seed < 8; seed++) {
      const made = makeOkp(id, seed);
      const comparable = (file) => (file instanceof Uint8Array ? hex(file) : file);
      for (const format of ['pem', 'der', 'jwk']) {
        const ours = (type) => (format === 'jwk' ? format : `${type}-${format}`);
        const secretFile = made.privateKey.export({ type: 'pkcs8', format });
        const publicFile = made.publicKey.export({ type: 'spki', format });
        expectSecret(secretFile, made);
        expectPublic(publicFile, made);
        expectRefusal(() => curve.importSecretKey(publicFile), 'KEY_NOT_FOUND', /only a public key/);
        expect(comparable(curve.exportSecretKey(made.secret, ours('pkcs8')))).toEqual(comparable(secretFile));
        expect(comparable(curve.exportPublicKey(made.point, ours('spki')))).toEqual(comparable(publicFile));
      }
    }
  });

  it('reads and writes COSE', () => {
    expect(hex(curve.exportPublicKey(key.point, 'cose'))).toBe(hex(cbor(cose())));
    for (const input of [cose(), cbor(cose())]) expectPublic(input);
    expectSecret(cbor(cose([-4, key.secret])));
  });

  it('reads certificates, requests, sets, and PKCS #8 with the public key', () => {
    const leaf = pem('CERTIFICATE', certificate(key.spki, { issuer: 'root' }));
    const root = pem('CERTIFICATE', certificate(makeKey('P-256').files['spki-der'], { subject: 'root' }));
    for (const input of [certificate(key.spki), root + leaf, request(key.spki)]) expectPublic(input);
    expectSecret(root + leaf + pem('PRIVATE KEY', key.pkcs8()));
    for (const point of [der(0x81, [0], key.point), der(0xa1, bits(key.point))]) expectSecret(key.pkcs8(point));
    const ec = makeKey('P-256').publicKey.export({ format: 'jwk' });
    expectSecret({ keys: [ec, { kty: 'OKP', crv: 'Ed448' }, jwk] });
    expectPublic({ keys: [jwk, { ...other.publicKey.export({ format: 'jwk' }), kid: 'b' }] }, other, { kid: 'b' });
  });

  it('reads raw keys as bytes, hex or base64, and returns a copy', () => {
    const spellings = { raw: (bytes) => bytes, hex, base64: (bytes) => `${bytes.toString('base64')}\n` };
    for (const [encoding, spell] of Object.entries(spellings)) {
      expect(hex(curve.importSecretKey(spell(key.secret)))).toBe(hex(key.secret));
      expectSecret(spell(Buffer.concat([key.secret, key.point])));
      for (const input of [spell(key.point), spell(der(4, key.point))]) {
        expectRefusal(
          () => curve.importPublicKey(input),
          'AMBIGUOUS_KEY',
          /may be a secret key.*encoding.*getPublicKey/,
        );
        expectPublic(input, key, { encoding });
      }
    }
    const raw = Buffer.from(key.secret);
    curve.importSecretKey(raw).fill(0);
    expect(raw).toEqual(key.secret);
  });

  it('refuses a mismatch, another type and a wrong width', () => {
    const mismatched = [
      key.pkcs8(der(0x81, [0], other.point)),
      { ...jwk, x: other.point.toString('base64url') },
      Buffer.concat([key.secret, other.point]),
      Buffer.concat([key.pkcs8(), certificate(other.spki)]),
    ];
    for (const input of mismatched) expectRefusal(() => curve.importSecretKey(input), 'KEY_MISMATCH');
    expectRefusal(() => curve.importPublicKey(Buffer.concat([key.spki, other.spki])), 'MULTIPLE_KEYS');
    for (const input of [key.spki, jwk, cose()]) {
      expectRefusal(() => sibling.importPublicKey(input), 'UNSUPPORTED_KEY', `${name.toLowerCase()}.importPublicKey`);
    }
    for (const file of Object.values(makeKey('P-256').files)) {
      expectRefusal(() => curve.importPublicKey(file), 'UNSUPPORTED_KEY', /ECDSA.*importKey/);
    }
    expectRefusal(
      () => curve.importPublicKey(sequence(sequence(oid(id), oid(id)), bits(key.point))),
      'INVALID_KEY_FILE',
    );
    expectRefusal(() => curve.importSecretKey(key.secret.subarray(1)), 'INVALID_SECRET_KEY', /31 bytes/);
    expectRefusal(() => curve.exportSecretKey(key.secret.subarray(1), 'jwk'), 'INVALID_SECRET_KEY', /31 bytes/);
    expectRefusal(() => curve.exportPublicKey(key.spki, 'jwk'), 'INVALID_PUBLIC_KEY', /44 bytes/);
    expectRefusal(() => curve.exportSecretKey(key.secret, 'sec1-pem'), 'INVALID_OPTION', /pkcs8-pem/);
  });

  it('refuses a file cut at any byte', () => {
    for (const file of [key.pkcs8(), key.spki, cbor(cose()), JSON.stringify(jwk), key.pkcs8().toString('base64')]) {
      for (let length = 0; length < file.length; length++) {
        for (const read of [curve.importSecretKey, curve.importPublicKey]) {
          expect(() => read(file.slice(0, length)), `cut at ${length}`).toThrow(FieldcurveError);
        }
      }
    }
  });
});

it('Ed25519 reads OpenSSH lines, and refuses what is no point', () => {
  const { point } = makeOkp('1.3.101.112', 0);
  for (const line of [sshLine('ssh-ed25519', point), sshLine('sk-ssh-ed25519@openssh.com', point, 'ssh:')]) {
    expect(hex(ed25519.importPublicKey(`${line} reader@example.test\n`))).toBe(hex(point));
  }
  expectRefusal(
    () => ed25519.importPublicKey(Buffer.from([2, ...Buffer.alloc(31)]), { encoding: 'raw' }),
    'INVALID_PUBLIC_KEY',
    /no point/,
  );
});
