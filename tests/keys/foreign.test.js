// Keys as other systems lay them out.
import { generateKeyPairSync } from 'node:crypto';
import { runInNewContext } from 'node:vm';
import { describe, expect, it } from 'vitest';
import * as library from '../../ts/index.js';
import vectors from '../vectors/foreign.json' with { type: 'json' };
import { expectAllRefuse, expectPublicKey, expectSecretKey } from './expect.js';
import {
  appleSecret,
  cbor,
  cngBlob,
  cngFullBlob,
  coordinates,
  COSE_CURVES,
  coseKey,
  pkcs11Point,
  sshLine,
} from './layouts.js';
import { skipsSshKeygen, sshKeygen } from './ssh-keygen.js';
import { certificate, der, expectRefusal, hex, makeKey, pem, request, sequence, standardCurves } from './support.js';

const { importKey, getCurve } = library;
const key = makeKey('P-256');
const other = makeKey('P-256', 'second');
const { curve } = key;
const everyKey = standardCurves.map(({ name }) => makeKey(name));
const rsa = generateKeyPairSync('rsa', { modulusLength: 1024 }).publicKey;
const refused = (input, code, message) => expectAllRefuse(curve, input, code, message);
const spellings = (bytes) => [
  bytes,
  hex(bytes),
  bytes.toString('base64'),
  Buffer.from(`${bytes.toString('base64url')}\r\n`),
];

const expectPublic = (input, made, options) =>
  expect(hex(made.curve.importPublicKey(input, options))).toBe(hex(made.compressed));
const expectSecret = (input, made, options) =>
  expect(hex(made.curve.importSecretKey(input, options))).toBe(hex(made.secret));

it.each(vectors.cases.filter(({ call }) => /^import.*Key$/.test(call)))(
  '$kind',
  ({ curve, call, input, options, expect: right }) => {
    const value = input.hex ? Buffer.from(input.hex, 'hex') : (input.text ?? input.json);
    expect(hex(library[curve][call](value, options))).toBe(right);
  },
);

describe('COSE', () => {
  it.each(Object.keys(COSE_CURVES))('on %s, as CBOR, a Map or an object, and written back', (name) => {
    const made = makeKey(name);
    for (const map of [coseKey(made), coseKey(made, { '-3': made.compressed[0] === 3 })]) {
      for (const input of [map, Object.fromEntries(map), ...spellings(cbor(map))]) expectPublicKey(input, made);
    }
    expectSecretKey(cbor(coseKey(made, { '-4': made.secret })), made);
    expectSecretKey(cbor(coseKey(made, { '-4': made.secret, '-2': undefined, '-3': undefined })), made);
    const alg = { secp256r1: -7, secp384r1: -35, secp521r1: -36, secp256k1: -47 }[name];
    expect(hex(made.curve.exportPublicKey(made.compressed, 'cose'))).toBe(hex(cbor(coseKey(made, { 3: alg }))));
  });

  it('in any order and encoding, with unknown members, and under tags', () => {
    const map = coseKey(key, { 2: Buffer.from('id'), 4: [1, 'verify'], 99: { raw: 'fb3ff199999999999a' } }).set(
      'note',
      new Map(),
    );
    for (const entries of [[...map], [...map].reverse()]) {
      for (const style of ['shortest', 'wide', 'indefinite']) expectPublicKey(cbor(new Map(entries), style), key);
    }
    expectPublicKey(Buffer.concat([Buffer.of(0xd8, 24), cbor(cbor(map))]), key);
    expectPublicKey(Buffer.concat([Buffer.of(0xd9, 0xd9, 0xf7), cbor(map)]), key);
    expectPublicKey(coseKey(key, { 1: 'EC2', '-1': 'P-256' }), key);
    expectPublicKey(
      new Map([...coseKey(key, { 1: 2n, '-1': 1n })].map(([label, value]) => [BigInt(label), value])),
      key,
    );
    expectPublicKey(runInNewContext('new Map(entries)', { entries: [...map] }), key);
  });

  it('when it is as long as a raw key', () => {
    const map = coseKey(key, { 2: Buffer.alloc(20), '-3': key.compressed[0] === 3 });
    for (const bytes of [cbor(map), cbor(new Map([...map].reverse()))]) {
      expect(bytes).toHaveLength(64);
      expectPublicKey(bytes, key);
    }
  });

  it('in a set, by a kid of text or bytes', () => {
    const set = cbor([
      coseKey(other, { 2: Buffer.of(0xfe, 1) }),
      new Map([[1, 3]]),
      coseKey(key, { 2: Buffer.from('new') }),
    ]);
    expectPublic(set, key, { kid: 'new' });
    expectPublic(set, other, { kid: Uint8Array.of(0xfe, 1) });
    refused(set, 'MULTIPLE_KEYS', /"new"/);
  });

  it('refuses what is not one whole key', () => {
    const bytes = cbor(coseKey(key));
    refused(
      Buffer.from([0xa5, ...bytes.subarray(1), 0x21, ...cbor(coordinates(other)[0])]),
      'INVALID_KEY_FILE',
      /repeats a label/,
    );
    refused(Buffer.from([...bytes, 1]), 'INVALID_KEY_FILE', /extra bytes/);
    for (const [label, name] of [
      [-1, 'crv'],
      [-2, 'x'],
      [-3, 'y'],
    ]) {
      for (const value of [undefined, [1]])
        refused(coseKey(key, { [label]: value }), 'INVALID_KEY_FILE', `valid ${name}`);
    }
    refused(coseKey(key, { '-4': other.secret }), 'KEY_MISMATCH');
    refused(
      cbor(
        new Map([
          [1, 3],
          [-1, Buffer.alloc(256, 9)],
          [-2, Buffer.of(1, 0, 1)],
        ]),
      ),
      'UNSUPPORTED_KEY',
      /RSA/,
    );
    refused(cbor(coseKey(key, { 1: 1, '-1': 6, '-3': undefined })), 'UNSUPPORTED_KEY', /ed25519\.import/);
    expectRefusal(() => curve.importPublicKey(cbor(coseKey(key, { '-1': 8 }))), 'CURVE_MISMATCH', /secp256k1/);
    const { curve: p192, compressed } = makeKey('P-192');
    expectRefusal(() => p192.exportPublicKey(compressed, 'cose'), 'UNSUPPORTED', /secp192r1/);
  });

  it('is read 16 deep and up to 1 MB', () => {
    const nest = (depth) => (depth === 1 ? [] : [nest(depth - 1)]);
    const withMember = (value) => cbor(coseKey(key).set(99, value));
    expectPublicKey(withMember(nest(15)), key);
    for (const input of [
      withMember(nest(16)),
      cbor(nest(17)),
      Buffer.alloc(100_000, 0x81),
      Buffer.alloc(100_000, 0xd8),
    ]) {
      refused(input, 'LIMIT_EXCEEDED', /16 levels of nested CBOR/);
    }
    expectPublicKey(withMember(Buffer.alloc(2 ** 20 - 100)), key);
    refused(withMember(Buffer.alloc(2 ** 20)), 'LIMIT_EXCEEDED', /1 MB/);
    refused(withMember({ raw: '9bffffffffffffffff' }), 'INVALID_KEY_FILE', /cut off/);
  });
});

describe('on every standard curve', () => {
  it('a PKCS #11 point', () => {
    for (const made of everyKey) {
      for (const point of [made.point, made.compressed, made.hybrid]) expectPublic(pkcs11Point(point), made);
    }
    for (const input of spellings(pkcs11Point(key.point))) expectPublic(input, key);
  });

  it('Apple’s secret key', () => {
    for (const made of everyKey) {
      expectSecret(appleSecret(made), made);
      expectPublic(appleSecret(made).toString('base64'), made);
    }
    expectRefusal(() => curve.importSecretKey(Buffer.concat([other.point, key.secret])), 'KEY_MISMATCH');
  });

  it('a raw key in base64, at full width only', () => {
    for (const made of everyKey) {
      for (const encoding of ['base64', 'base64url']) {
        const text = made.secret.toString(encoding);
        // Text of base58's digits alone may have two readings, which tests/keys/bare covers.
        const isBase64Alone = (each) => /[0OIl+/=_-]/.test(each);
        for (const input of [text, ` "${text}"\n`, Buffer.from(text), Buffer.from(`\ufeff${text}\r\n`, 'utf16le')])
          if (isBase64Alone(text)) expectSecret(input, made);
          else expect(hex(made.curve.importSecretKey(input, { encoding: 'base64' }))).toBe(hex(made.secret));
        for (const point of [made.point, made.compressed, made.point.subarray(1)].map((each) =>
          each.toString(encoding),
        ))
          if (isBase64Alone(point)) expectPublic(point, made);
          else expect(hex(made.curve.importPublicKey(point, { encoding: 'base64' }))).toBe(hex(made.compressed));
      }
      expectRefusal(
        () => made.curve.importSecretKey(made.secret.subarray(1).toString('base64')),
        'INVALID_SECRET_KEY',
        /base64/,
      );
    }
    expectPublic(key.point.toString('base64').replace(/.{64}/, '$&\n'), key);
    // Its 44 bytes would pass for a raw key of P-384 without its leading zeros.
    expectRefusal(
      () => library.p384.importSecretKey(Buffer.from(key.secret.toString('base64'))),
      'INVALID_SECRET_KEY',
      /32 bytes/,
    );
    // These 64 digits would also be the base64 of 48 bytes.
    expectRefusal(() => library.p384.importSecretKey(hex(key.secret)), 'INVALID_SECRET_KEY', /32 bytes of hex/);
  });

  it('a JWK under each name of the curve', () => {
    const EXTRA = {
      secp256k1: ['P-256K'],
      brainpoolP256r1: ['BP-256'],
      brainpoolP384r1: ['BP-384'],
      brainpoolP512r1: ['BP-512'],
    };
    standardCurves.forEach(({ name, aliases = [], oid }, i) => {
      const [x, y] = coordinates(everyKey[i]).map((bytes) => bytes.toString('base64url'));
      for (const crv of [name, oid, ...aliases, ...(EXTRA[name] ?? [])]) {
        for (const spelt of [crv, crv.toUpperCase().replace('-', '')])
          expectPublicKey({ kty: 'EC', crv: spelt, x, y }, everyKey[i]);
      }
    });
    const study = getCurve('glv174');
    const point = Buffer.from(study.Point.BASE.toBytes(false));
    const [x, y] = coordinates({ point }).map((bytes) => bytes.toString('base64url'));
    expectPublicKey({ kty: 'EC', crv: 'GLV174', x, y }, { curve: study, compressed: study.Point.BASE.toBytes() });
  });
});

it('a raw key of one repeated byte stays raw in base64, and as bytes unless they are text', () => {
  for (let byte = 1; byte < 255; byte++) {
    const secret = Buffer.alloc(32, byte);
    // Printable bytes are text.
    const inputs = /[\t\n\r -~]/.test(secret.toString('latin1')) ? [] : [secret];
    // Dashes start PEM, and zeros in ASCII start DER.
    if (byte !== 0x2d && byte !== 0x30) inputs.push(secret.toString('base64'));
    for (const input of inputs) expect(hex(curve.importSecretKey(input)), `byte ${byte}`).toBe(hex(secret));
  }
});

describe('a Windows CNG blob', () => {
  it.each([
    ['P-256', 1],
    ['P-384', 3],
    ['P-521', 5],
  ])('of %s, for ECDSA or ECDH', (name, digit) => {
    const made = makeKey(name);
    for (const use of ['ECS', 'ECK']) {
      for (const input of spellings(cngBlob(use + digit, made))) expectPublicKey(input, made);
      expectSecretKey(cngBlob(use + (digit + 1), made), made);
    }
  });

  it.each(['secp256k1', 'brainpoolP320r1', 'secp160r1'])(
    'of %s, with a generic magic and with or without parameters',
    (name) => {
      const made = makeKey(name);
      for (const use of ['ECD', 'ECK']) {
        expectPublic(cngBlob(`${use}P`, made), made);
        expectSecret(cngBlob(`${use}V`, made), made);
        expectRefusal(() => importKey(cngBlob(`${use}P`, made)), 'KEY_NOT_FOUND', /names its curve/);
        expectPublicKey(cngFullBlob(`${use}P`, made), made);
        expectSecretKey(cngFullBlob(`${use}V`, made), made);
      }
    },
  );

  it('of another curve, or with parts of two keys, is refused', () => {
    expectRefusal(() => library.secp256k1.importSecretKey(cngBlob('ECS2', key)), 'CURVE_MISMATCH', /P-256/);
    refused(cngBlob('ECS2', { ...key, secret: other.secret }), 'KEY_MISMATCH');
  });
});

it('a whole PEM or JWK file in base64', () => {
  const jwk = JSON.stringify(key.privateKey.export({ format: 'jwk' }));
  for (const file of [key.files['sec1-pem'], `Bag Attributes\r\n${key.files['pkcs8-pem']}`, jwk]) {
    for (const bytes of [Buffer.from(file), Buffer.from(`\ufeff${file}`, 'utf16le')]) {
      const text = bytes.toString('base64');
      for (const input of [text, Buffer.from(text.replace(/.{76}/g, '$&\n'))]) expectSecretKey(input, key);
    }
  }
});

describe('a JWK set', () => {
  const jwkOf = (made, kid) => ({ ...made.privateKey.export({ format: 'jwk' }), kid });
  const strangers = [
    { ...rsa.export({ format: 'jwk' }), kid: 'new' },
    generateKeyPairSync('ed25519').publicKey.export({ format: 'jwk' }),
    { kty: 'AKP', pub: 'AAAA' },
    { kty: 'oct', k: 'AAAA' },
    { kty: 'not yet invented' },
    null,
  ];

  it('gives its one EC key, whatever stands beside it', () => {
    const set = { keys: [...strangers, jwkOf(key)] };
    for (const input of [set, JSON.stringify(set)]) expectSecretKey(input, key);
    refused({ keys: strangers }, 'UNSUPPORTED_KEY', /RSA/);
  });

  it('gives the key with the kid, and otherwise lists the kids', () => {
    const p384 = makeKey('P-384');
    const set = {
      keys: [...strangers, jwkOf(other, 'old'), jwkOf(key, 'new'), jwkOf(p384, 'Zoë’s'), { kty: 'EC', kid: 'broken' }],
    };
    expectSecret(set, key, { kid: 'new' });
    expectPublic(JSON.stringify(set), other, { kid: 'old' });
    for (const input of [
      set,
      Buffer.from(JSON.stringify(set)),
      Buffer.from(`\ufeff${JSON.stringify(set)}`, 'utf16le'),
    ]) {
      expect(importKey(input, { kid: 'Zoë’s' }).curve).toBe(p384.curve);
    }
    expectRefusal(() => curve.importPublicKey(set, { kid: 'Zoë’s' }), 'CURVE_MISMATCH');
    expectRefusal(() => curve.importPublicKey(set, { kid: 'broken' }), 'INVALID_KEY_FILE');
    expectRefusal(() => curve.importPublicKey(set, { kid: 'NEW' }), 'KEY_NOT_FOUND', /"old", "new"/);
    refused({ keys: set.keys.slice(0, -1) }, 'MULTIPLE_KEYS', /"old", "new", "Zoë’s"/);
    expectRefusal(
      () => curve.importPublicKey({ keys: [jwkOf(key, 'a'), jwkOf(other, 'a')] }, { kid: 'a' }),
      'MULTIPLE_KEYS',
    );
  });

  it('never passes over a damaged EC key for another', () => {
    refused({ keys: [{ ...jwkOf(key), x: '!' }, jwkOf(other)] }, 'INVALID_KEY_FILE');
  });

  it('a kid is never ignored, and the index that map passes is', () => {
    for (const input of [key.files['pkcs8-pem'], key.secret, jwkOf(key)]) {
      expectRefusal(() => curve.importSecretKey(input, { kid: 'new' }), 'KEY_NOT_FOUND', /no kid at all/);
      expectSecret(input, key, { kid: undefined });
    }
    expectRefusal(() => curve.importPublicKey(jwkOf(key), { id: 'new' }), 'INVALID_OPTION');
    for (const options of ['new', { kid: 5 }]) expectRefusal(() => importKey(jwkOf(key), options), 'INVALID_TYPE');
    expect([key.point, other.point].map((point) => curve.importPublicKey(point)).map(hex)).toEqual(
      [key.compressed, other.compressed].map(hex),
    );
  });
});

describe('certificates', () => {
  const issue = (spki, subject, issuer) => certificate(spki, { subject, issuer });
  const leaf = issue(key.files['spki-der'], 'leaf', der(0x13, 'Middle  CA'));
  const middle = issue(other.files['spki-der'], 'middle ca', 'root');
  const root = issue(rsa.export({ type: 'spki', format: 'der' }), 'root');
  const asPem = (chain) => chain.map((bytes) => pem('CERTIFICATE', bytes)).join('');

  it('a chain in any order gives the key of the one that issued no other', () => {
    const chains = [
      [leaf, middle],
      [middle, leaf],
      [root, middle, leaf],
      [middle, leaf, root],
      [root, leaf, root, middle, leaf],
    ];
    for (const chain of chains) for (const input of [asPem(chain), Buffer.concat(chain)]) expectPublicKey(input, key);
  });

  it('two leaves, a gap or a circle give no key, nor does the issuer of an RSA leaf', () => {
    const sibling = issue(makeKey('P-256', 'third').files['spki-der'], 'sibling', 'middle ca');
    for (const chain of [
      [leaf, sibling, middle],
      [leaf, root],
      [leaf, issue(other.files['spki-der'], 'middle ca', 'leaf')],
    ]) {
      refused(asPem(chain), 'MULTIPLE_KEYS');
    }
    refused(
      asPem([middle, issue(rsa.export({ type: 'spki', format: 'der' }), 'leaf', 'middle ca')]),
      'UNSUPPORTED_KEY',
      /RSA/,
    );
  });

  it('a request counts only where there is no key or certificate', () => {
    const [ours, theirs] = [key, other].map((made) => pem('CERTIFICATE REQUEST', request(made.files['spki-der'])));
    for (const input of [ours, request(key.files['spki-der']), theirs + asPem([leaf])]) expectPublicKey(input, key);
    expectSecretKey(theirs + key.files['pkcs8-pem'], key);
    refused(ours + theirs, 'MULTIPLE_KEYS');
  });

  it('blocks of other kinds are passed over, whatever their label', () => {
    for (const label of ['X9.42 DH PARAMETERS', 'OpenVPN Static key V1', 'SM2-PARAMETERS', 'X509 CRL']) {
      expectSecretKey(pem(label, sequence()) + key.files['pkcs8-pem'], key);
    }
  });
});

describe('an OpenSSH public key', () => {
  const line = sshLine('ecdsa-sha2-nistp256', 'nistp256', key.point);

  it('with options, a host, comments or a security key', () => {
    const texts = [
      `${line} zoë@example.test\r\n`,
      `from="*.example.test",command="echo hi" ${line}`,
      `# ${sshLine('ecdsa-sha2-nistp256', 'nistp256', other.point)}\n\nexample.test\t${line.replace(' ', '\t')}\n`,
      `${sshLine('sk-ecdsa-sha2-nistp256@openssh.com', 'nistp256', key.point, 'ssh:')} zoë`,
    ];
    for (const text of texts) for (const input of [text, Buffer.from(text)]) expectPublicKey(input, key);
    const koblitz = makeKey('sect283k1');
    expectPublicKey(sshLine('ecdsa-sha2-1.3.132.0.16', '1.3.132.0.16', koblitz.compressed), koblitz);
  });

  it('is refused if of another type, one of several, or at odds with itself', () => {
    refused(sshLine('ssh-ed25519', key.secret), 'UNSUPPORTED_KEY', /ed25519\.import/);
    refused(sshLine('ssh-rsa', [1, 0, 1], Buffer.alloc(128, 9)), 'UNSUPPORTED_KEY', /RSA/);
    refused(`${line}\n${sshLine('ecdsa-sha2-nistp256', 'nistp256', other.point)}`, 'MULTIPLE_KEYS');
    for (const text of [line.replace('256', '384'), sshLine('ecdsa-sha2-nistp256', 'nistp384', key.point)]) {
      refused(text, 'INVALID_KEY_FILE', /do not agree/);
    }
  });

  it('with another key in its comment or its options is refused, and with itself there is read', () => {
    const otherLine = sshLine('ecdsa-sha2-nistp256', 'nistp256', other.point);
    const inOneLine = (made) => made.files['spki-pem'].replaceAll('\n', ' ');
    for (const text of [
      `${line} ${inOneLine(other)}`,
      `${line} was ${otherLine}`,
      `command="echo ${otherLine}" ${line}`,
    ]) {
      for (const input of [text, Buffer.from(text), Buffer.from(text).toString('base64')])
        refused(input, 'MULTIPLE_KEYS');
    }
    refused(`${line} ${pem('CERTIFICATE', certificate(other.files['spki-der']))}`, 'KEY_MISMATCH', /several/);
    expectPublicKey(`${line} ${inOneLine(key)}`, key);
  });

  it.skipIf(skipsSshKeygen).each([256, 384, 521])('as ssh-keygen writes it on P-%d', (bits) => {
    const { keygen, read } = sshKeygen();
    keygen('-t', 'ecdsa', '-b', String(bits), '-N', '', '-C', 'a comment', '-f', 'key');
    keygen('-s', 'key', '-I', 'reader', 'key.pub');
    const { curve, publicKey: compressed } = importKey(keygen('-e', '-m', 'PKCS8', '-f', 'key.pub'));
    const files = ['key.pub', 'key-cert.pub'].map(read);
    for (const input of [...files, keygen('-e', '-f', 'key.pub')]) expectPublicKey(input, { curve, compressed });
  });
});

it.each(
  Object.entries({
    COSE: cbor(coseKey(key, { 3: -7, '-4': key.secret })),
    'COSE with a kid': cbor(coseKey(key, { 2: Buffer.alloc(40, 1) })),
    CNG: cngBlob('ECS2', key),
    'CNG with parameters': cngFullBlob('ECDV', key),
    OpenSSH: sshLine('ecdsa-sha2-nistp256', 'nistp256', key.point).replace(/=+$/, ''),
    'raw base64': key.secret.toString('base64url'),
    'PEM in base64': Buffer.from(`Bag Attributes: <No Attributes>\n${key.files['sec1-pem'].trim()}`).toString(
      'base64url',
    ),
  }),
)('%s cut at any byte is refused', (_, file) => {
  for (let length = 0; length < file.length; length++) {
    for (const read of [curve.importSecretKey, curve.importPublicKey, importKey]) {
      expect(() => read(file.slice(0, length)), `cut at ${length}`).toThrow(library.FieldcurveError);
    }
  }
});
