// Anything that is not one whole key of this curve gets an error that names the cause.
import { generateKeyPairSync } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { FieldcurveError, importKey } from '../../ts/index.js';
import { expectAllRefuse, expectSecretKey } from './expect.js';
import { coseKey } from './layouts.js';
import {
  certificate,
  der,
  expectRefusal,
  hex,
  integer,
  makeKey,
  oid,
  pem,
  pkcs8,
  sec1,
  sequence,
  spki,
  unhex,
} from './support.js';

const key = makeKey('P-256');
const other = makeKey('P-256', 'second');
const p384 = makeKey('P-384');
const { curve, secret, point, parameters, files } = key;
const jwk = key.privateKey.export({ format: 'jwk' });
const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 });
const certificateOf = (made) => pem('CERTIFICATE', certificate(made.files['spki-der']));
const refused = (input, code, message) => expectAllRefuse(curve, input, code, message);

describe('another curve', () => {
  it('is named beside this one', () => {
    for (const input of [
      ...Object.values(p384.files),
      p384.privateKey.export({ format: 'jwk' }),
      certificateOf(p384),
    ]) {
      expectRefusal(() => curve.importPublicKey(input), 'CURVE_MISMATCH', /secp384r1 \(P-384\).*secp256r1 \(P-256\)/);
    }
    const sameWidth = makeKey('secp256k1').files['pkcs8-pem'];
    expectRefusal(() => curve.importSecretKey(sameWidth), 'CURVE_MISMATCH', /secp256k1.*secp256r1/);
  });

  it('is found in the inner key of PKCS #8 too', () => {
    refused(pkcs8(parameters, sec1(secret, oid('1.3.132.0.10'))), 'CURVE_MISMATCH', /secp256k1/);
  });

  it('is given by its OID when it has no name here', () => {
    const sm2 = sec1(secret, oid('1.2.156.10197.1.301'));
    expectRefusal(() => curve.importSecretKey(sm2), 'CURVE_MISMATCH', /1\.2\.156\.10197\.1\.301/);
    expectRefusal(() => importKey(sm2), 'UNKNOWN_CURVE', /1\.2\.156\.10197\.1\.301/);
  });
});

describe('a wrong value', () => {
  it('a public part that is not the secret part’s', () => {
    const negated = Buffer.from([key.compressed[0] ^ 1, ...key.compressed.subarray(1)]);
    const inputs = [
      sec1(secret, parameters, other.point),
      sec1(secret, parameters, negated),
      pkcs8(parameters, sec1(secret, undefined, other.compressed)),
      pkcs8(parameters, sec1(secret, undefined, point), der(0x81, [0], other.point)),
      { ...jwk, d: other.secret.toString('base64url') },
      files['pkcs8-pem'] + certificateOf(other),
    ];
    for (const input of inputs) refused(input, 'KEY_MISMATCH', /does not match/);
  });

  it('a secret of 0, n, or more bytes than n', () => {
    for (const scalar of [[], Buffer.alloc(32), unhex(curve.params.n.toString(16)), [1, ...secret]]) {
      refused(sec1(scalar, parameters), 'INVALID_SECRET_KEY');
    }
    expectRefusal(() => curve.importSecretKey('00'.repeat(32)), 'INVALID_SECRET_KEY');
  });

  it('a point off the curve, the identity, or outside the subgroup', () => {
    for (const bytes of [[...point.subarray(0, -1), point.at(-1) ^ 1], [0], [], point.subarray(1)]) {
      refused(spki(parameters, bytes), 'INVALID_PUBLIC_KEY');
    }
    const koblitz = makeKey('sect163k1');
    const orderTwo = [4, ...Buffer.alloc(41), 1];
    expectAllRefuse(koblitz.curve, spki(koblitz.parameters, orderTwo), 'INVALID_PUBLIC_KEY');
  });
});

describe('what is not one elliptic-curve key', () => {
  it('an encrypted key', () => {
    for (const [type, format] of [
      ['pkcs8', 'pem'],
      ['pkcs8', 'der'],
      ['sec1', 'pem'],
    ]) {
      refused(
        key.privateKey.export({ type, format, cipher: 'aes-128-cbc', passphrase: 'test' }),
        'UNSUPPORTED_KEY',
        /encrypted/,
      );
    }
  });

  it('an RSA key', () => {
    for (const format of ['pem', 'der']) {
      for (const type of ['pkcs1', 'pkcs8']) refused(rsa.privateKey.export({ type, format }), 'UNSUPPORTED_KEY', /RSA/);
      for (const type of ['pkcs1', 'spki']) refused(rsa.publicKey.export({ type, format }), 'UNSUPPORTED_KEY', /RSA/);
    }
    refused(rsa.privateKey.export({ format: 'jwk' }), 'UNSUPPORTED_KEY', /RSA/);
    refused(certificate(rsa.publicKey.export({ type: 'spki', format: 'der' })), 'UNSUPPORTED_KEY', /RSA/);
  });

  it.each(['Ed25519', 'Ed448', 'X25519', 'X448'])('an %s key', (name) => {
    const { privateKey, publicKey } = generateKeyPairSync(name.toLowerCase());
    for (const format of ['pem', 'der', 'jwk']) {
      refused(privateKey.export({ type: 'pkcs8', format }), 'UNSUPPORTED_KEY', name);
      const advice = name.endsWith('25519') ? `${name.toLowerCase()}.importPublicKey` : name;
      refused(publicKey.export({ type: 'spki', format }), 'UNSUPPORTED_KEY', advice);
    }
  });

  it('a secret key of PuTTY or SSH2', () => {
    for (const text of ['PuTTY-User-Key-File-3: ssh-rsa\n', '---- BEGIN SSH2 ENCRYPTED PRIVATE KEY ----\n'])
      for (const input of [text, Buffer.from(text)]) refused(input, 'UNSUPPORTED_KEY', /Convert it to OpenSSH's form/);
  });

  it('a Blob or a stream, with the call that reads it', () => {
    const blob = new Blob([files['pkcs8-pem']]);
    refused(blob, 'INVALID_TYPE', /await value\.arrayBuffer/);
    refused(blob.stream(), 'INVALID_TYPE', /new Response\(stream\)/);
  });

  it('a key object of WebCrypto or Node, with the call that exports it', async () => {
    const pair = await crypto.subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-256' }, true, ['sign']);
    refused(pair.publicKey, 'KEY_NOT_FOUND', /CryptoKey.*exportKey/);
    refused(key.privateKey, 'KEY_NOT_FOUND', /KeyObject.*key\.export/);
  });

  it('an x-only key, with what to do', () => {
    expectRefusal(() => curve.importPublicKey(point.subarray(1, 33)), 'INVALID_PUBLIC_KEY', /x-only.*schnorr.*02/);
  });

  it('parameters, a revocation list, other JSON, a file name or nothing', () => {
    for (const input of [parameters, pem('EC PARAMETERS', parameters)])
      refused(input, 'KEY_NOT_FOUND', /only curve parameters/);
    refused(pem('X509 CRL', sequence()), 'KEY_NOT_FOUND', /X509 CRL/);
    for (const input of [{}, '{"key":1}', { keys: [] }, [1, 2], new Map()]) refused(input, 'KEY_NOT_FOUND', /kty/);
    // The last two are as long as a key in base64.
    for (const path of [
      './key.pem',
      'keys/private',
      '/run/secrets/Service_signing_key_for_tokens',
      '/home/reader/secrets/production/signingkeys',
    ])
      refused(path, 'KEY_NOT_FOUND', /contents of a file/);
    for (const input of ['', ' \n', new Uint8Array(0), Buffer.from('\ufeff')]) refused(input, 'KEY_NOT_FOUND', /empty/);
    refused(Buffer.from('correct horse battery staple 123'), 'KEY_NOT_FOUND');
    for (const input of [undefined, null, 5, 5n, () => {}, new Uint32Array(8)]) refused(input, 'INVALID_TYPE', /input/);
  });

  it('several different keys', () => {
    const rsaPem = rsa.privateKey.export({ type: 'pkcs8', format: 'pem' });
    const pairs = [
      [files['pkcs8-pem'], other.files['sec1-pem']],
      [files['pkcs8-pem'], other.files['spki-pem']],
      [files['spki-pem'], other.files['spki-pem']],
      [files['pkcs8-pem'], p384.files['pkcs8-pem']],
      [files['pkcs8-pem'], rsaPem],
      [certificateOf(key), certificateOf(other)],
    ];
    for (const [a, b] of pairs) for (const input of [a + b, b + a]) refused(input, 'MULTIPLE_KEYS', /several/);
    refused({ keys: [jwk, other.publicKey.export({ format: 'jwk' })] }, 'MULTIPLE_KEYS');
    refused(Buffer.concat([files['sec1-der'], other.files['sec1-der']]), 'MULTIPLE_KEYS');
  });
});

describe('damage', () => {
  const readers = [(input) => curve.importSecretKey(input), (input) => curve.importPublicKey(input), importKey];

  it.each(
    Object.entries({
      ...files,
      certificate: certificate(files['spki-der']),
      'a certificate of version 1': certificate(files['spki-der'], { version: 1 }),
      'SEC 1 without a point': sec1(secret, parameters),
      base64: files['pkcs8-der'].toString('base64'),
      'base64 of SEC 1 without a point': sec1(secret, parameters).toString('base64').replaceAll('=', ''),
      JWK: JSON.stringify(jwk),
      'JWK with its secret first': JSON.stringify({ d: jwk.d, ...jwk }),
      'JWK that is not ASCII': JSON.stringify({ kid: 'Zoë’s key for signing releases', ...jwk }),
      'JWK in UTF-16': Buffer.from(`\ufeff${JSON.stringify(jwk)}`, 'utf16le'),
      'PEM in UTF-16': Buffer.from(`\ufeff${files['sec1-pem'].trim()}`, 'utf16le'),
      'PEM after text': `Bag Attributes: <No Attributes>\n${files['sec1-pem']}`,
    }),
  )('%s cut at any byte is refused', (_, file) => {
    const whole = typeof file === 'string' ? Buffer.from(file.trim()) : file;
    for (let length = 0; length < whole.length; length++) {
      const cut = whole.subarray(0, length);
      for (const input of typeof file === 'string' ? [cut, cut.toString()] : [cut]) {
        for (const read of readers) expect(() => read(input), `cut at ${length}`).toThrow(FieldcurveError);
      }
    }
  });

  it('a stray character', () => {
    for (const stray of ['!', '.', '=', 'é', '\0', 'Z']) {
      const insert = (text, at) => text.slice(0, at) + stray + text.slice(at);
      refused(insert(files['pkcs8-pem'], 90), 'INVALID_KEY_FILE');
      refused(insert(files['pkcs8-der'].toString('base64'), 90), 'INVALID_KEY_FILE');
      expect(() => curve.importSecretKey({ kty: 'EC', crv: 'P-256', d: insert(jwk.d, 9) })).toThrow(FieldcurveError);
      refused(insert(hex(secret), 20), 'KEY_NOT_FOUND', /stray character/);
    }
    refused(hex(secret).slice(1), 'INVALID_KEY_FILE', /odd number/);
    refused(files['pkcs8-pem'].replace('END PRIVATE', 'END PUBLIC'), 'INVALID_KEY_FILE', /do not match/);
    refused(files['pkcs8-pem'] + other.files['pkcs8-pem'].slice(0, 60), 'INVALID_KEY_FILE', /cut off/);
  });

  it('a JWK with a member missing or of the wrong type', () => {
    for (const member of ['crv', 'x', 'y']) {
      for (const value of [undefined, '', 5, ['AA']])
        refused({ ...jwk, [member]: value }, 'INVALID_KEY_FILE', `"${member}"`);
    }
  });

  it('a JWK with a misspelt type, or with text around it', () => {
    refused({ ...jwk, kty: 'ec' }, 'INVALID_KEY_FILE', /"ec", not "EC"/);
    refused(`// my key\n${JSON.stringify(jwk)}`, 'INVALID_KEY_FILE', /text around it/);
    refused('"kty"', 'KEY_NOT_FOUND');
  });

  it('DER that is not strict, or has bytes to spare', () => {
    const content = files['sec1-der'].subarray(2);
    refused(Buffer.from([0x30, 0x81, content.length, ...content]), 'INVALID_KEY_FILE', /strict DER/);
    refused(Buffer.from([0x30, 0x80, ...content, 0, 0]), 'INVALID_KEY_FILE', /strict DER/);
    refused(Buffer.from([...files['sec1-der'], 1]), 'INVALID_KEY_FILE');
    refused(sequence(content, integer(1)), 'INVALID_KEY_FILE');
  });

  it('is reported without the secret', () => {
    const inputs = [JSON.stringify(jwk).replace('"d":"', '"d":'), { ...jwk, crv: jwk.d }, { ...jwk, kty: jwk.d }];
    const label = `-----BEGIN ${jwk.d.slice(0, 30).replaceAll('-', 'a')}-----`;
    expect(expectRefusal(() => importKey(label), 'KEY_NOT_FOUND').message).toBe(
      'input holds no key, only a PEM block.',
    );
    for (const input of inputs) {
      const error = expectRefusal(() => importKey(input), 'INVALID_KEY_FILE');
      expect(`${error.stack} ${error.cause}`).not.toContain(jwk.d.slice(0, 6));
    }
  });
});

describe('limits', () => {
  const LIMIT = 2 ** 20;

  it('1 MB is read, and a byte more is not', () => {
    const full = files['pkcs8-pem'].padEnd(LIMIT);
    for (const input of [full, Buffer.from(full)]) expectSecretKey(input, key);
    for (const input of [`${full} `, Buffer.from(`${full} `), { ...jwk, x: `${full} ` }])
      refused(input, 'LIMIT_EXCEEDED', /1 MB/);
  });

  it('an object is held to 1 MB before any of its keys is read', () => {
    const unreadable = Object.defineProperty({ ...jwk }, 'kty', { enumerable: false, get: () => expect.unreachable() });
    const long = 'k'.repeat(5 * LIMIT);
    for (const input of [
      { keys: Array(100_000).fill(unreadable) },
      Array(100_000).fill(new Map([[-2, point]])),
      { keys: new Array(2 ** 32 - 1) },
      { ...jwk, kid: long },
      { keys: [{ ...jwk, kid: long }] },
      new Map([[2, Buffer.from(long)]]),
    ]) {
      refused(input, 'LIMIT_EXCEEDED', /1 MB/);
    }
    expectRefusal(() => curve.importPublicKey(jwk, { kid: long }), 'LIMIT_EXCEEDED', /1 MB/);
    const circular = { ...jwk, kid: 'k'.repeat(LIMIT / 4) };
    expectSecretKey(Object.assign(circular, { owner: { circular } }), key);
  });

  it('so is a member that is inherited, or in a Map of another realm', () => {
    const inheriting = Object.create({ ...jwk, x: 'A'.repeat(LIMIT + 4) });
    const entries = [...coseKey(key, { '-2': Buffer.alloc(LIMIT + 1) })];
    for (const input of [inheriting, runInNewContext('new Map(entries)', { entries })])
      refused(input, 'LIMIT_EXCEEDED', /1 MB/);
  });

  it('DER 16 deep is read, and 17 deep is not', () => {
    const nest = (depth) => (depth === 1 ? sequence() : sequence(nest(depth - 1)));
    expectSecretKey(pkcs8(parameters, sec1(secret), der(0xa0, nest(14))), key);
    refused(pkcs8(parameters, sec1(secret), der(0xa0, nest(15))), 'LIMIT_EXCEEDED', /16/);
    for (const depth of [17, 100, 2000]) refused(nest(depth), 'LIMIT_EXCEEDED', /16/);
  });

  // Quadratic work at this size is 2^35 steps, so the bound can be generous.
  it.each([
    '-',
    '-----BEGIN ',
    '-----BEGIN A-----',
    ' ',
    '\\',
    '=',
    '0x',
    ':',
    '"',
    '[',
    '{"a":',
    'ssh-',
    'ssh-a ',
    'BEGIN SSH2',
    '/',
    'a',
    'YSAg',
    'ICAg',
    'A',
    '\n',
    '0',
    '[1,',
    'Aa',
    'age1',
    'é',
    'ssh-a AAAA ',
  ])('256 kB of %j takes linear time', (unit) => {
    const text = unit.repeat(LIMIT / 4 / unit.length);
    const start = performance.now();
    for (const input of [
      `${text}?`,
      Buffer.from(`[${text}?`),
      `-----BEGIN PUBLIC KEY-----${text}?-----END PUBLIC KEY-----`,
    ]) {
      expect(() => curve.importPublicKey(input)).toThrow(FieldcurveError);
    }
    expect(performance.now() - start).toBeLessThan(10_000);
  });
});
