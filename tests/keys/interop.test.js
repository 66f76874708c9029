// What others write opens here, and what we write opens there.
import { createPrivateKey, sign, verify, webcrypto } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { importKey, oef160, p256, p384 } from '../../ts/index.js';
import { STANDARD_CURVES } from '../../ts/keys/standard-curves.js';
import { expectPublicKey, expectSecretKey } from './expect.js';
import { expectRefusal, hasOpenssl, hex, makeKey, openssl, standardCurves } from './support.js';

const message = Buffer.from('interoperability');
const comparable = (file) => (typeof file === 'string' ? file : hex(file));

it('the table of names agrees with the curves’ data', () => {
  const expected = standardCurves.map(({ name, oid, n }) => [name, oid, parseInt(n.slice(-6), 16)]);
  expect(STANDARD_CURVES).toEqual(expected);
  expect(new Set(expected.map((row) => row[2])).size).toBe(40);
});

describe('node:crypto', () => {
  it.each(standardCurves.map(({ name }) => name))('%s: its files open, and ours are the same bytes', (name) => {
    const key = makeKey(name);
    for (const [format, file] of Object.entries(key.files)) {
      const isPublic = format.startsWith('spki');
      (isPublic ? expectPublicKey : expectSecretKey)(file, key);
      const ours = isPublic
        ? key.curve.exportPublicKey(key.compressed, format)
        : key.curve.exportSecretKey(key.secret, format);
      expect(comparable(ours)).toBe(comparable(file));
    }
  });

  it.each(['P-256', 'P-384', 'P-521', 'secp256k1'])('%s: our JWK is its JWK', (name) => {
    const { curve, secret, compressed, privateKey, publicKey } = makeKey(name);
    expect(curve.exportSecretKey(secret, 'jwk')).toStrictEqual({ ...privateKey.export({ format: 'jwk' }) });
    expect(curve.exportPublicKey(compressed, 'jwk')).toStrictEqual({ ...publicKey.export({ format: 'jwk' }) });
  });

  it('signs with a key made here', () => {
    const { secretKey, publicKey } = p384.keygen();
    const signature = sign('sha384', message, p384.exportSecretKey(secretKey, 'sec1-pem'));
    expect(verify('sha384', message, p384.exportPublicKey(publicKey, 'spki-pem'), signature)).toBe(true);
    expect(p384.verify(signature, message, publicKey, { format: 'der' })).toBe(true);
  });
});

it.each(['P-256', 'P-384', 'P-521'])('WebCrypto takes our %s keys and gives them back', async (namedCurve) => {
  const { subtle } = webcrypto;
  const key = makeKey(namedCurve);
  const algorithm = { name: 'ECDSA', namedCurve };
  for (const [theirs, ours] of [
    ['pkcs8', 'pkcs8-der'],
    ['jwk', 'jwk'],
  ]) {
    const opened = await subtle.importKey(theirs, key.curve.exportSecretKey(key.secret, ours), algorithm, true, [
      'sign',
    ]);
    expectSecretKey(await subtle.exportKey(theirs, opened), key);
  }
  for (const [theirs, ours] of [
    ['spki', 'spki-der'],
    ['jwk', 'jwk'],
  ]) {
    const opened = await subtle.importKey(theirs, key.curve.exportPublicKey(key.compressed, ours), algorithm, true, [
      'verify',
    ]);
    expectPublicKey(await subtle.exportKey(theirs, opened), key);
  }
});

describe.skipIf(!hasOpenssl)('the openssl command', () => {
  const cwd = hasOpenssl && mkdtempSync(join(tmpdir(), 'fieldcurve-keys-'));
  afterAll(() => rmSync(cwd, { recursive: true }));
  const read = (name) => readFileSync(join(cwd, name));

  it.each(['PEM', 'DER'])('ecparam -genkey as %s, parameters first', (form) => {
    const { curve, secretKey } = importKey(openssl(`ecparam -name secp384r1 -genkey -outform ${form}`));
    expect(curve).toBe(p384);
    expect(p384.isValidSecretKey(secretKey)).toBe(true);
  });

  it.each(['P-521', 'sect283k1'])('checks our %s files, and its own variants open', (name) => {
    const key = makeKey(name);
    for (const format of ['pkcs8-pem', 'sec1-der']) {
      const input = key.curve.exportSecretKey(key.secret, format);
      expect(String(openssl(`pkey -check -noout -inform ${format.slice(-3)}`, { input }))).toMatch(/is valid/);
    }
    const input = key.files['sec1-pem'];
    for (const option of ['-text', '-no_public', '-conv_form compressed', '-conv_form hybrid']) {
      expectSecretKey(openssl(`ec ${option}`, { input }), key);
    }
  });

  it('a request, a certificate under an RSA authority, and a PKCS #12 archive', () => {
    const run = (command) => openssl(command, { cwd });
    run('req -x509 -newkey rsa:1024 -nodes -subj /CN=authority.test -keyout ca.key -out ca.pem');
    run('req -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=leaf.test -keyout leaf.key -out leaf.csr');
    run('x509 -req -in leaf.csr -CA ca.pem -CAkey ca.key -set_serial 1 -out leaf.pem');
    run('pkcs12 -export -inkey leaf.key -in leaf.pem -certfile ca.pem -passout pass: -out leaf.p12');
    const { d } = createPrivateKey(read('leaf.key')).export({ format: 'jwk' });
    const key = makeKey('P-256', BigInt(`0x${hex(Buffer.from(d, 'base64url'))}`));

    for (const option of ['-text', '-outform DER']) expectPublicKey(run(`x509 -in leaf.pem ${option}`), key);
    expectSecretKey(run('pkcs12 -in leaf.p12 -nodes -passin pass:'), key);
    expectSecretKey(Buffer.concat([read('leaf.key'), read('leaf.csr')]), key);
    expectRefusal(() => importKey(read('leaf.p12')), 'UNSUPPORTED_KEY', /PKCS #12/);
    for (const option of ['-text', '-newhdr', '-outform DER']) expectPublicKey(run(`req -in leaf.csr ${option}`), key);
    for (const option of [
      '-addtrust serverAuth',
      '-addreject clientAuth -setalias leaf',
      '-setalias leaf -outform DER',
    ]) {
      expectPublicKey(run(`x509 -in leaf.pem -trustout ${option}`), key);
    }
    expectPublicKey(Buffer.concat([read('ca.pem'), read('leaf.pem')]), key);
    const parameters = run('genpkey -genparam -algorithm DHX -pkeyopt dh_rfc5114:1');
    expectSecretKey(Buffer.concat([parameters, read('leaf.key')]), key);
  });
});

describe('export refuses', () => {
  const { secret, compressed } = makeKey('P-256');

  it('a format that does not exist, listing those that do', () => {
    for (const format of [undefined, 'pem', 'spki-pem', {}]) {
      expectRefusal(() => p256.exportSecretKey(secret, format), 'INVALID_OPTION', /format.*pkcs8-pem/);
    }
    expectRefusal(() => p256.exportPublicKey(compressed, 'pkcs8-pem'), 'INVALID_OPTION', /format.*spki-pem/);
  });

  it('a key that is not one', () => {
    expectRefusal(() => p256.exportSecretKey(compressed, 'jwk'), 'INVALID_SECRET_KEY');
    expectRefusal(() => p256.exportPublicKey(secret, 'jwk'), 'INVALID_PUBLIC_KEY', /publicKey/);
    expectRefusal(() => p256.exportSecretKey(hex(secret), 'jwk'), 'INVALID_TYPE', /secretKey/);
    expectRefusal(() => p256.exportPublicKey(hex(compressed), 'jwk'), 'INVALID_TYPE', /publicKey/);
  });

  it('JWK on a curve that has no JWK name', () => {
    for (const { curve, secret, compressed } of [makeKey('P-224'), makeKey('brainpoolP256r1')]) {
      expectRefusal(() => curve.exportSecretKey(secret, 'jwk'), 'UNSUPPORTED', curve.name);
      expectRefusal(() => curve.exportPublicKey(compressed, 'jwk'), 'UNSUPPORTED', curve.name);
    }
  });

  it('a curve over an extension field, whose raw keys still import', () => {
    const { secretKey, publicKey } = oef160.keygen();
    expectRefusal(() => oef160.exportSecretKey(secretKey, 'pkcs8-pem'), 'UNSUPPORTED', /extension field/);
    expectRefusal(() => oef160.exportPublicKey(publicKey, 'spki-der'), 'UNSUPPORTED', /extension field/);
    expect(oef160.importSecretKey(hex(secretKey))).toEqual(secretKey);
    expect(oef160.importPublicKey(hex(publicKey))).toEqual(publicKey);
  });
});
