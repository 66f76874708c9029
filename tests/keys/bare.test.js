// A bare key is read as that key or refused, and never read as another.
import { describe, expect, it } from 'vitest';
import * as library from '../../ts/index.js';
import { draws } from '../support/draws.js';
import vectors from '../vectors/bare-keys.json' with { type: 'json' };
import { base58 } from './layouts.js';
import { der, expectRefusal, hex, makeKey, pem } from './support.js';

const { FieldcurveError, ed25519, importKey, p256, secp256k1, x25519 } = library;

/** The key in hex, or the error. */
function outcomeOf(read) {
  try {
    return hex(read());
  } catch (error) {
    if (error instanceof FieldcurveError) return error;
    throw error;
  }
}

it.each(vectors.cases)('$kind', ({ curve, call, input, expect: key, refused, withEncoding = {} }) => {
  const value = input.text ?? Buffer.from(input.hex, 'hex');
  const outcome = outcomeOf(() => library[curve][call](value));
  if (refused) expect(outcome.message).toContain(refused);
  else expect(outcome).toBe(key);
  for (const [encoding, right] of Object.entries(withEncoding)) {
    expect(hex(library[curve][call](value, { encoding }))).toBe(right);
  }
});

describe('random keys in every spelling', () => {
  const SPELLINGS = {
    hex: ['hex', hex],
    'hex with 0x': ['hex', (bytes) => `0x${hex(bytes).toUpperCase()}`],
    base64: ['base64', (bytes) => bytes.toString('base64')],
    'base64 without padding': ['base64', (bytes) => bytes.toString('base64').replaceAll('=', '')],
    base64url: ['base64', (bytes) => bytes.toString('base64url')],
    base58: ['base58', base58],
  };
  const SAVINGS = [
    (text) => text,
    (text) => ` "${text}"\r\n`,
    (text) => Buffer.from(text),
    (text) => Buffer.from(`${text}\n`),
    (text) => Buffer.from(`\ufeff${text}\r\n`, 'utf16le'),
  ];

  /** Rows of a call, the bytes that are spelt, and the key that they are. */
  function layoutsOf(curve, secret) {
    const publicKey = curve.getPublicKey(secret);
    const pair = Buffer.concat([secret, publicKey]);
    const point = curve.params && curve.getPublicKey(secret, false);
    return [
      ['importSecretKey', secret, secret],
      ['importPublicKey', publicKey, publicKey],
      point ? ['importPublicKey', point, publicKey] : ['importSecretKey', pair, secret],
      ['importPublicKey', point ? point.subarray(1) : pair, publicKey],
    ].map(([call, bytes, key]) => [call, Buffer.from(bytes), hex(key)]);
  }

  it.each([
    ['ed25519', 400],
    ['x25519', 400],
    ['secp256k1', 400],
    ['p256', 400],
    ['p521', 30],
    ['secp160r1', 100],
    ['sect233k1', 30],
  ])('on %s give that key or an error, and with their encoding that key', (name, count) => {
    const [curve, random] = [library[name], draws(`spellings ${name}`)];
    const tally = { read: 0, twoReadings: 0 };
    for (let i = 0; i < count; i++) {
      // Small keys start with zeros, and in base58 they are as short as base64.
      const secret = curve.params ? random.secret(curve) : random.bytes(32);
      if (i % 2) secret[0] %= i % 4 === 1 ? 15 : 1;
      for (const [call, bytes, key] of layoutsOf(curve, secret)) {
        const isBarePublic = call === 'importPublicKey' && bytes.length === 32 && !curve.params;
        const spelt = Object.values(SPELLINGS).map(([encoding, spell]) => [
          encoding,
          random.pick(SAVINGS)(spell(bytes)),
        ]);
        for (const [encoding, input] of [['raw', bytes], ...spelt]) {
          expect(hex(curve[call](input, { encoding }))).toBe(key);
          const outcome = outcomeOf(() => curve[call](input));
          if (outcome === key && !isBarePublic) tally.read++;
          else expect(outcome.code, `${call} of ${input}`).toBe('AMBIGUOUS_KEY');
          if (/base64 and another in base58/.test(outcome.message)) tally.twoReadings++;
        }
      }
    }
    if (count >= 400) expect(tally.twoReadings).toBeGreaterThan(0);
    // Short text is more often all of base58's digits.
    expect(tally.twoReadings).toBeLessThan(tally.read / (name === 'secp160r1' ? 50 : 100));
  });

  it.each([ed25519, x25519, secp256k1, p256])('on $name never give a secret key as the public one', (curve) => {
    const random = draws(`secret as public ${curve.name}`);
    for (let i = 0; i < 200; i++) {
      const secret = Buffer.from(random.bytes(32));
      // PKCS #8 holds an Ed25519 or X25519 secret in an OCTET STRING.
      for (const bytes of [secret, der(4, secret)]) {
        const spellings = Object.values(SPELLINGS);
        for (const input of [bytes, ...spellings.map(([, spell]) => random.pick(SAVINGS)(spell(bytes)))]) {
          expect(() => curve.importPublicKey(input)).toThrow(FieldcurveError);
        }
      }
    }
  });

  it.each(library.namedCurves)(
    'on $name, a secret in base58 is that key or an error, and never a public key',
    (curve) => {
      const random = draws(`base58 ${curve.name}`);
      for (let i = 0; i < 60; i++) {
        const secret = Buffer.from(random.secret(curve));
        const outcome = outcomeOf(() => curve.importSecretKey(base58(secret)));
        if (outcome instanceof Error) expect(outcome.code).toMatch(/AMBIGUOUS_KEY|KEY_NOT_FOUND/);
        else expect(outcome).toBe(hex(secret));
        expect(() => curve.importPublicKey(base58(secret))).toThrow(FieldcurveError);
      }
    },
  );

  it.each([p256, secp256k1, library.brainpoolP256r1])(
    'on $name, a public key in base64 that is a secret in base58 needs its encoding',
    (curve) => {
      const random = draws(`both ${curve.name}`);
      const spelt = () => Buffer.from(curve.getPublicKey(random.secret(curve))).toString('base64');
      let text = spelt();
      while (/[0OIl+/]/.test(text)) text = spelt();
      for (const read of [curve.importSecretKey, curve.importPublicKey])
        expectRefusal(() => read(text), 'AMBIGUOUS_KEY', /secret/);
      expect(Buffer.from(curve.importPublicKey(text, { encoding: 'base64' })).toString('base64')).toBe(text);
      expect(base58(Buffer.from(curve.importSecretKey(text, { encoding: 'base58' })))).toBe(text);
    },
  );

  it('on secp256k1 never give a public key in base64 as a secret one in base58', () => {
    const random = draws('public as secret');
    const codes = Array.from({ length: 400 }, () => {
      const text = Buffer.from(secp256k1.getPublicKey(random.secret(secp256k1))).toString('base64');
      return outcomeOf(() => secp256k1.importSecretKey(text)).code;
    });
    expect(new Set(codes)).toEqual(new Set(['INVALID_SECRET_KEY', 'AMBIGUOUS_KEY']));
  });
});

describe('text that is no key', () => {
  const TEXTS = [
    'REPLACE_WITH_YOUR_PRIVATE_KEY',
    'REPLACE_WITH_YOUR_PRIVATE_KEY_32',
    '${{secrets.SIGNING_PRIVATE_KEY}}',
    '/etc/service/keys/signing-key.pem',
    'C:\\Users\\reader\\keys\\signing.pem',
    '<your-private-key-goes-in-here!>',
    'Schlüssel_bitte_hier_einfügen!',
    '请在此处填写你的私钥',
    // These are as long as a key in base64 or base58, and have only their digits.
    'PUT_YOUR_BASE64_ENCODED_PRIVATE_KEY_IN_HERE',
    '/Users/Reader/Documents/Production/Keys2026',
    'X'.repeat(43),
    'x'.repeat(44),
  ];

  it.each([p256, secp256k1, ed25519, x25519])('is refused by $name as bytes, as it is as a string', (curve) => {
    for (const text of TEXTS) {
      for (const read of [curve.importSecretKey, curve.importPublicKey]) {
        const { message } = expectRefusal(() => read(text), 'KEY_NOT_FOUND', /text.*placeholder/);
        expectRefusal(() => read(Buffer.from(text)), 'KEY_NOT_FOUND', message);
      }
    }
  });

  it('is refused in base64 too, and is not then taken for base58', () => {
    const text = Buffer.from('my keys 1'.padEnd(32, '.')).toString('base64url');
    expect(ed25519.importSecretKey(text, { encoding: 'base58' })).toHaveLength(32);
    expectRefusal(() => ed25519.importSecretKey(text), 'KEY_NOT_FOUND');
  });

  it('is refused with NULs in it too, while a small number stays a key', () => {
    const padded = Buffer.alloc(32);
    padded.write('my-development-key');
    for (const bytes of [padded, Buffer.from('YOUR_PRIVATE_KEY', 'utf16le'), Buffer.from(`${TEXTS[0]}\0`)]) {
      expectRefusal(() => p256.importSecretKey(bytes), 'KEY_NOT_FOUND', /text/);
    }
    const small = makeKey('P-256', 0x2a2b2cn).secret;
    expect(hex(p256.importSecretKey(small))).toBe(hex(small));
  });
});

it.each([
  ['p256', 2],
  ['secp256k1', 2],
  ['p384', 2],
  ['sect233k1', 2],
  ['p521', 3],
])('a raw secret on %s may be %i bytes short, or 4 if it is called raw', (name, most) => {
  const curve = library[name];
  const whole = draws(`short ${name}`).secret(curve);
  for (const dropped of [1, 2, 3, 4, 5]) {
    const [short, padded] = [whole.slice(dropped), whole.slice().fill(0, 0, dropped)];
    if (dropped <= most) expect(curve.importSecretKey(short)).toEqual(padded);
    else
      expectRefusal(
        () => curve.importSecretKey(short),
        'INVALID_SECRET_KEY',
        dropped < 5 ? /encoding: 'raw'/ : /curve\.$/,
      );
    const named = () => curve.importSecretKey(short, { encoding: 'raw' });
    if (dropped < 5) expect(named()).toEqual(padded);
    else expectRefusal(named, 'INVALID_SECRET_KEY');
  }
});

describe('a raw secret that starts with a zero byte', () => {
  it.each(['P-256', 'P-521', 'secp160r1', 'sect233k1'])('is not taken for one with a sign byte, on %s', (name) => {
    const { curve, secret } = makeKey(name, 0x8102030405n);
    for (const end of ['\n', '\r']) {
      expectRefusal(
        () => curve.importSecretKey(Buffer.concat([secret, Buffer.from(end)])),
        'AMBIGUOUS_KEY',
        /newline.*sign byte/,
      );
    }
    expectRefusal(() => curve.importSecretKey(Buffer.concat([secret, Buffer.from('\r\n')])), 'INVALID_SECRET_KEY');
  });

  it('may be Java’s, if the caller says so', () => {
    const { secret } = makeKey('P-256', 2n ** 255n + 10n);
    expect(hex(p256.importSecretKey(Buffer.from([0, ...secret]), { encoding: 'raw' }))).toBe(hex(secret));
  });
});

describe('encoding', () => {
  const { secret, compressed, files, privateKey } = makeKey('P-256');

  it('makes a key of what looks like text or like a file', () => {
    for (const bytes of [Buffer.alloc(32, 'z'), Buffer.alloc(32, '4f'), files['pkcs8-der'].subarray(0, 32)]) {
      expect(() => p256.importSecretKey(bytes)).toThrow(FieldcurveError);
      expect(hex(p256.importSecretKey(bytes, { encoding: 'raw' }))).toBe(hex(bytes));
    }
    expect(hex(ed25519.importSecretKey(`${'A'.repeat(42)}E`, { encoding: 'base64' }))).toBe(`${'00'.repeat(31)}01`);
  });

  it('may spell a whole file', () => {
    const spki = files['spki-der'];
    for (const [encoding, input] of Object.entries({
      raw: spki,
      hex: hex(spki),
      base64: spki.toString('base64'),
      base58: base58(spki),
    })) {
      expect(hex(p256.importPublicKey(input, { encoding }))).toBe(hex(compressed));
    }
  });

  it('is held to', () => {
    const read = (input, encoding) => () => p256.importSecretKey(input, { encoding });
    expectRefusal(read(secret.toString('base64'), 'hex'), 'KEY_NOT_FOUND', /no key in hex/);
    expectRefusal(read(secret.toString('base64'), 'base58'), 'KEY_NOT_FOUND', /no key in base58/);
    expectRefusal(read(secret, 'base64'), 'KEY_NOT_FOUND', /no key in base64/);
    expectRefusal(read(files['pkcs8-pem'], 'base64'), 'KEY_NOT_FOUND', /leave encoding out/);
    expectRefusal(read(hex(secret), 'base64'), 'INVALID_SECRET_KEY', /48 bytes of base64/);
    expectRefusal(read(Buffer.from(hex(secret)), 'raw'), 'INVALID_SECRET_KEY', /64 bytes/);
    expectRefusal(read(hex(secret), 'raw'), 'INVALID_TYPE', /'raw'.*string/);
    expectRefusal(read(privateKey.export({ format: 'jwk' }), 'base64'), 'INVALID_TYPE', /text or bytes/);
    expectRefusal(read(secret, 'utf8'), 'INVALID_OPTION', /encoding.*'base58'/);
    expectRefusal(() => importKey(files['pkcs8-der'], { encoding: 'raw' }), 'INVALID_OPTION', /'encoding'/);
    expectRefusal(read('z'.repeat(2 ** 20), 'base58'), 'UNSUPPORTED_KEY');
  });
});

describe('a pair of 64 bytes', () => {
  const { secretKey, publicKey } = ed25519.keygen(draws('pair').bytes(32));
  const pair = [...secretKey, ...publicKey];

  it('is read from a JSON array, parsed or not', () => {
    for (const input of [pair, JSON.stringify(pair), Buffer.from(`${JSON.stringify(pair, null, 2)}\n`)]) {
      expect([ed25519.importSecretKey(input), ed25519.importPublicKey(input)]).toEqual([secretKey, publicKey]);
    }
  });

  it('is refused with a number that is no byte, or one too few', () => {
    for (const list of [
      pair.with(0, pair[0] + 256),
      pair.with(0, pair[0] + 0.5),
      pair.with(0, `${pair[0]}`),
      pair.slice(1),
    ]) {
      expectRefusal(() => ed25519.importSecretKey(list), 'KEY_NOT_FOUND');
      expectRefusal(() => ed25519.importSecretKey(JSON.stringify(list)), 'KEY_NOT_FOUND', /32 or 64 whole numbers/);
    }
  });

  it('on the other curve says how to convert it', () => {
    expectRefusal(() => x25519.importSecretKey(pair), 'KEY_MISMATCH', /Ed25519 pair.*toX25519SecretKey/);
    expectRefusal(
      () => x25519.importPublicKey(ed25519.exportPublicKey(publicKey, 'jwk')),
      'UNSUPPORTED_KEY',
      /toX25519PublicKey/,
    );
  });
});

describe('a form that is not read is named', () => {
  const key = Buffer.from(ed25519.getPublicKey(draws('forms').bytes(32)));
  const multibase = `z${base58(Buffer.from([0xed, 1, ...key]))}`;
  const bech32 = 'qpzry9x8gf2tvdw0s3jn54khce6mua7l'.repeat(2).slice(0, 58);

  it.each([
    [/multibase/, multibase],
    [/multibase/, `z${base58(Buffer.from([0x80, 0x24, ...makeKey('P-256').compressed]))}`],
    [/did:key/, `did:key:${multibase}#${multibase}`],
    [/age/, `age1${bech32}`],
    [/age/, `# created: 2026-01-01\nAGE-SECRET-KEY-1${bech32.toUpperCase()}\n`],
    [/Nostr/, `npub1${bech32}`],
    [/Nostr/, `nsec1${bech32}`],
    [/NEBULA X25519 PRIVATE KEY/, pem('NEBULA X25519 PRIVATE KEY', key)],
  ])('%s (%#)', (name, text) => {
    const readers = [ed25519, x25519, secp256k1, p256].flatMap((curve) => [
      curve.importSecretKey,
      curve.importPublicKey,
    ]);
    for (const read of [...readers, importKey]) {
      for (const input of [text, Buffer.from(text)]) {
        const { message } = expectRefusal(() => read(input), 'UNSUPPORTED_KEY', name);
        expect(message).not.toMatch(new RegExp(`${bech32.slice(0, 8)}|${multibase.slice(4, 12)}`, 'i'));
      }
    }
  });

  it('and so is multibase that is called base58, and a byte before the key', () => {
    expectRefusal(() => ed25519.importPublicKey(multibase, { encoding: 'base58' }), 'UNSUPPORTED_KEY', /multibase/);
    for (const [prefix, name] of [
      [5, /Signal's byte 05/],
      [0x40, /OpenPGP's byte 40/],
    ]) {
      const bytes = Buffer.from([prefix, ...key]);
      for (const curve of [ed25519, x25519]) {
        for (const input of [bytes, hex(bytes), bytes.toString('base64')])
          expectRefusal(() => curve.importPublicKey(input), 'UNSUPPORTED_KEY', name);
      }
    }
  });
});
