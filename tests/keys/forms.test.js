// Every ordinary way of saving a key gives the key.
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import { importKey } from '../../ts/index.js';
import { expectPublicKey, expectSecretKey } from './expect.js';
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
} from './support.js';

const key = makeKey('P-256');
const { curve, secret, point, compressed, parameters, files } = key;
const leaf = pem('CERTIFICATE', certificate(files['spki-der']));
const issuer = pem('CERTIFICATE', certificate(makeKey('P-384').files['spki-der']));

const ENCODINGS = {
  text: (text) => text,
  bytes: (text) => Buffer.from(text),
  'text with a BOM': (text) => `\ufeff${text}`,
  'UTF-8 with a BOM': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
const inEachEncoding = (text) => Object.values(ENCODINGS).map((encode) => encode(text));
const bodyOf = (text) => text.replace(/-----.*-----\n/g, '');

describe('PEM', () => {
  const LAYOUTS = {
    'as written': (text) => text,
    CRLF: (text) => text.replaceAll('\n', '\r\n'),
    CR: (text) => text.replaceAll('\n', '\r'),
    indented: (text) => text.replace(/^/gm, ' \t '),
    'indented by a web page': (text) => text.replace(/^/gm, '\u00a0\u00a0'),
    'double spaced': (text) => text.replaceAll('\n', ' \n\n'),
    'short lines': (text) => text.replace(/^[^-]+/gm, (body) => `${body.replace(/\n|(.{7})/g, '$1\n')}\n`),
    'no last newline': (text) => text.trimEnd(),
    'one line': (text) => text.replaceAll('\n', ''),
    'one line with spaces': (text) => text.replaceAll('\n', ' '),
    'broken inside a label': (text) => text.replace(' KEY', '\nKEY'),
    'literal \\n': (text) => text.replaceAll('\n', '\\n'),
    'literal \\r\\n in quotes': (text) => `KEY="${text.replaceAll('\n', '\\r\\n')}"`,
    'inside JSON': (text) => JSON.stringify({ name: 'Zoë', private_key: text }).replaceAll('/', '\\/'),
    'text around it': (text) => `Bag Attributes\n  friendlyName: Zoë\n{ see below }\n${text}Regards\0`,
    'no padding': (text) => text.replaceAll('=', ''),
    twice: (text) => text + text,
    'no armour': bodyOf,
    'no armour, one line, in quotes': (text) => `"${bodyOf(text).replaceAll('\n', '')}"\n`,
  };
  it.each(Object.entries(LAYOUTS))('%s, in each encoding', (_, lay) => {
    for (const input of inEachEncoding(lay(files['sec1-pem']))) expectSecretKey(input, key);
    for (const input of inEachEncoding(lay(files['pkcs8-pem']))) expectSecretKey(input, key);
    for (const input of inEachEncoding(lay(files['spki-pem']))) expectPublicKey(input, key);
  });

  it.each(
    Object.entries({
      'parameters first': pem('EC PARAMETERS', parameters) + files['sec1-pem'],
      'the curve only in a parameters block': pem('EC PARAMETERS', parameters) + pem('EC PRIVATE KEY', sec1(secret)),
      'its public key': files['spki-pem'] + files['pkcs8-pem'],
      'its certificate': leaf + files['pkcs8-pem'],
      'its chain after it': files['pkcs8-pem'] + leaf + issuer,
      'its chain, reversed, before it': issuer + leaf + files['sec1-pem'],
      'a block of another kind': files['pkcs8-pem'] + pem('DH PARAMETERS', sequence(integer(23), integer(5))),
      'the wrong label': pem('EC PRIVATE KEY', files['pkcs8-der']),
    }),
  )('a secret key with %s', (_, text) => expectSecretKey(text, key));

  it('a certificate of version 1 or 3', () => {
    for (const version of [1, 3]) {
      const bytes = certificate(files['spki-der'], { version });
      for (const input of [bytes, pem('CERTIFICATE', bytes), bytes.toString('base64')]) expectPublicKey(input, key);
    }
  });
});

describe('DER', () => {
  it('is read from any view of any realm, which is left unchanged and not aliased', () => {
    const bytes = files['pkcs8-der'];
    const padded = new Uint8Array([9, 9, ...bytes, 9]);
    const foreign = runInNewContext('new Uint8Array(list)', { list: [...bytes] });
    const views = [padded.subarray(2, -1), new DataView(padded.buffer, 2, bytes.length), foreign, foreign.buffer];
    const detached = new ArrayBuffer(8);
    structuredClone(detached, { transfer: [detached] });
    expectRefusal(() => curve.importSecretKey(detached), 'INVALID_TYPE', /detached/);
    for (const input of views) {
      expectSecretKey(input, key);
      curve.importSecretKey(input).fill(0);
      expectSecretKey(input, key);
    }
  });

  it('may end in a newline, follow its parameters, or be written as hex', () => {
    expectSecretKey(Buffer.concat([files['sec1-der'], Buffer.from('\r\n')]), key);
    expectSecretKey(Buffer.concat([parameters, files['sec1-der']]), key);
    expectSecretKey(hex(files['pkcs8-der']), key);
  });

  it('is not mistaken for PEM that it carries', () => {
    const attribute = der(0xa0, sequence(der(0x0c, makeKey('P-256', 'second').files['pkcs8-pem'])));
    expectSecretKey(pkcs8(parameters, sec1(secret), attribute), key);
  });

  it.each(['P-256', 'P-521', 'secp160r1', 'sect233k1'])('holds any form of point and width of secret on %s', (name) => {
    const small = makeKey(name, 0x0102030405n);
    const widths = [small.secret, small.secret.subarray(-5), Buffer.concat([Buffer.alloc(3), small.secret])];
    for (const form of [small.compressed, small.point, small.hybrid, undefined]) {
      if (form) expectPublicKey(spki(small.parameters, form), small);
      for (const scalar of widths) {
        expectSecretKey(sec1(scalar, small.parameters, form), small);
        expectSecretKey(pkcs8(small.parameters, sec1(scalar, undefined, form)), small);
      }
    }
  });

  it('may repeat the curve or the point in PKCS #8, or restrict the key to ECDH', () => {
    expectSecretKey(pkcs8(parameters, sec1(secret, parameters, point)), key);
    expectSecretKey(pkcs8(der(5), sec1(secret, parameters, point)), key);
    expectSecretKey(pkcs8(parameters, sec1(secret), der(0x81, [0], point)), key);
    expectPublicKey(sequence(sequence(oid('1.3.132.1.12'), parameters), der(3, [0], point)), key);
  });

  it('without a curve is read only by a curve of its width', () => {
    expect(hex(curve.importSecretKey(sec1(secret)))).toBe(hex(secret));
    expectRefusal(() => makeKey('P-384').curve.importSecretKey(sec1(secret)), 'INVALID_SECRET_KEY', /32 bytes/);
    expectRefusal(() => importKey(sec1(secret)), 'KEY_NOT_FOUND', /names its curve/);
  });
});

describe('JWK', () => {
  it.each(['P-256', 'P-384', 'P-521', 'secp256k1'])('of %s, as an object or as text', (name) => {
    const made = makeKey(name);
    const jwk = made.privateKey.export({ format: 'jwk' });
    for (const input of [jwk, ...inEachEncoding(JSON.stringify(jwk, null, 2))]) expectSecretKey(input, made);
    expectPublicKey(made.publicKey.export({ format: 'jwk' }), made);
  });

  it('with extra members, padding, no public part, a null secret, or in a set', () => {
    const jwk = key.privateKey.export({ format: 'jwk' });
    const extra = { ...jwk, kid: 'Zoë', key_ops: ['sign'], keys: [], byteLength: 3, note: issuer };
    for (const input of [extra, Buffer.from(JSON.stringify(extra))]) expectSecretKey(input, key);
    const padded = (member) => Buffer.from(jwk[member], 'base64url').toString('base64');
    expectSecretKey({ ...jwk, x: padded('x'), y: padded('y'), d: padded('d') }, key);
    expectSecretKey({ kty: 'EC', crv: 'P-256', d: jwk.d }, key);
    expectPublicKey({ ...jwk, d: null }, key);
    expectSecretKey({ keys: [jwk] }, key);
    expectSecretKey(JSON.stringify([jwk]), key);
  });

  it('with leading zeros dropped or added', () => {
    let small;
    for (let d = 1n; small?.point[1] !== 0 || small.point[67] !== 0; d++) small = makeKey('P-521', d);
    const jwk = small.privateKey.export({ format: 'jwk' });
    const resized = (resize) => ({
      ...jwk,
      ...Object.fromEntries(
        ['x', 'y', 'd'].map((m) => [m, resize(Buffer.from(jwk[m], 'base64url')).toString('base64url')]),
      ),
    });
    expectSecretKey(
      resized((bytes) => bytes.subarray(bytes.findIndex(Boolean))),
      small,
    );
    expectSecretKey(
      resized((bytes) => Buffer.from([0, ...bytes])),
      small,
    );
    expect(small.curve.exportSecretKey(small.secret, 'jwk')).toEqual(jwk);
  });
});

describe('hex and raw keys', () => {
  const SPELLINGS = {
    'lower case': (digits) => digits,
    'upper case with 0X': (digits) => `0X${digits.toUpperCase()}`,
    '0x and a newline': (digits) => `0x${digits}\r\n`,
    spaces: (digits) => digits.replace(/.{8}/g, '$& '),
    '0x on each byte': (digits) => digits.replace(/../g, '0x$& '),
    'colons and lines': (digits) => digits.replace(/..(?!$)/g, '$&:').replace(/.{45}/g, '$&\n    '),
  };
  it.each(Object.entries(SPELLINGS))('hex in %s', (_, spell) => {
    for (const input of inEachEncoding(spell(hex(secret)))) {
      expect(hex(curve.importSecretKey(input))).toBe(hex(secret));
      expectRefusal(() => importKey(input), 'KEY_NOT_FOUND', /importSecretKey/);
    }
    for (const input of inEachEncoding(spell(hex(point))))
      expect(hex(curve.importPublicKey(input))).toBe(hex(compressed));
  });

  it.each(['P-256', 'P-521', 'secp160r1', 'sect233k1'])(
    'a secret of %s up to 2 bytes short, or with a zero more',
    (name) => {
      const small = makeKey(name, 0x0102030405n);
      for (const dropped of [0, 1, 2]) {
        expect(hex(small.curve.importSecretKey(small.secret.subarray(dropped)))).toBe(hex(small.secret));
      }
      expect(hex(small.curve.importSecretKey(Buffer.from([0, ...small.secret])))).toBe(hex(small.secret));
      const wrong = [small.secret.subarray(5), Buffer.from([1, ...small.secret]), Buffer.from([0, 0, ...small.secret])];
      for (const input of [...wrong, hex(small.secret.subarray(1)), `00${hex(small.secret)}`]) {
        expectRefusal(
          () => small.curve.importSecretKey(input),
          'INVALID_SECRET_KEY',
          new RegExp(` ${small.secret.length}\\.`),
        );
      }
    },
  );

  it('a secret that happens to start like another form', () => {
    const starts = ['301e', '301e0201', '3082', 'fffe', 'feff', 'efbbbf', '7b22', '2d2d2d2d', '3078', '0608'];
    for (const digits of starts.map((start) => start + hex(secret).slice(start.length))) {
      expect(hex(curve.importSecretKey(Buffer.from(digits, 'hex')))).toBe(digits);
      expect(hex(curve.importSecretKey(digits))).toBe(digits);
    }
    for (const printable of ['2a'.repeat(32), '46'.repeat(32)])
      expect(hex(curve.importSecretKey(printable))).toBe(printable);
  });

  it('bytes that are all hex text are hex', () => {
    const text = Buffer.from(hex(secret).slice(0, 32));
    expectRefusal(() => curve.importSecretKey(text), 'INVALID_SECRET_KEY', /16 bytes of hex/);
  });

  it.each(['P-256', 'P-521', 'secp160r1', 'sect233k1'])('a public key of %s in any form but a bare x', (name) => {
    const made = makeKey(name);
    for (const form of [made.compressed, made.point, made.hybrid, made.point.subarray(1)]) {
      for (const input of [form, hex(form)]) expect(hex(made.curve.importPublicKey(input))).toBe(hex(made.compressed));
    }
    const wrongParity = Buffer.from([made.hybrid[0] ^ 1, ...made.hybrid.subarray(1)]);
    for (const form of [made.secret, made.compressed.subarray(1), wrongParity]) {
      for (const input of [form, hex(form)])
        expectRefusal(() => made.curve.importPublicKey(input), 'INVALID_PUBLIC_KEY');
    }
  });
});
