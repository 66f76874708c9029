// Explicit curve parameters: a named curve only if every one of them matches, else a checked custom curve on request.
import { createECDH, generateKeyPairSync, getCurves, sign, verify } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { glv174, importKey, miyaji160, miyaji169, p256, smartBinary191 } from '../../ts/index.js';
import { expectPublicKey, expectSecretKey } from './expect.js';
import { cngFullBlob } from './layouts.js';
import {
  der,
  expectRefusal,
  hex,
  integer,
  makeKey,
  oid,
  sec1,
  sequence,
  spki,
  standardCurves,
  unhex,
} from './support.js';

const ANY = { anyCurve: true };
const message = Buffer.from('explicit');
const binaryFieldId = (degree, basis, terms) =>
  sequence(oid('1.2.840.10045.1.2'), sequence(integer(degree), oid(`1.2.840.10045.1.2.3.${basis}`), terms));

function fieldId({ p, polynomial }) {
  if (p !== undefined) return sequence(oid('1.2.840.10045.1.1'), integer(p));
  const [degree, ...middle] = polynomial.slice(0, -1);
  if (middle.length === 1) return binaryFieldId(degree, 2, integer(middle[0]));
  return binaryFieldId(degree, 3, sequence(...middle.reverse().map(integer)));
}

/** `curve`'s parameters with some changed. An `h` of undefined leaves it out. */
function explicit(curve, changes = {}) {
  const base = { ...curve.params, field: fieldId(curve.field.definition), generator: curve.Point.BASE.toBytes(false) };
  const { field, a, b, generator, n, h } = { ...base, ...changes };
  const coefficients = sequence(...[a, b].map((value) => der(4, unhex(value.toString(16)))));
  return sequence(integer(1), field, coefficients, der(4, generator), integer(n), h === undefined ? [] : integer(h));
}

const generateExplicit = (namedCurve) => generateKeyPairSync('ec', { namedCurve, paramEncoding: 'explicit' });

describe('of a named curve', () => {
  it.each(standardCurves.map(({ name }) => name))('%s is found, with or without h, whatever the form of G', (name) => {
    const key = makeKey(name);
    const base = makeKey(name, 1n);
    expectSecretKey(sec1(key.secret, explicit(key.curve), key.point), key);
    expectPublicKey(spki(explicit(key.curve, { generator: base.compressed, h: undefined }), key.point), key);
    expectPublicKey(spki(explicit(key.curve, { generator: base.hybrid }), key.point), key);
  });

  it.each(['secp384r1', 'sect163k1', 'sect233r1'])(
    '%s as node:crypto writes it is found, and named in a mismatch',
    (name) => {
      const file = generateExplicit(name).privateKey.export({ type: 'pkcs8', format: 'pem' });
      expect(importKey(file).curve.name).toBe(name);
      expectRefusal(() => p256.importSecretKey(file), 'CURVE_MISMATCH', new RegExp(`${name}.*secp256r1`));
    },
  );

  it.each([glv174, miyaji160, miyaji169, smartBinary191])('$name has no OID, so its files carry them', (curve) => {
    const { secretKey: secret, publicKey: compressed } = curve.keygen();
    const secretFile = curve.exportSecretKey(secret, 'pkcs8-pem');
    const publicFile = curve.exportPublicKey(compressed, 'spki-pem');
    expectSecretKey(secretFile, { curve, secret, compressed });
    expectPublicKey(publicFile, { curve, compressed });
    const options = { format: 'der', hash: 'sha256' };
    expect(curve.verify(sign('sha256', message, secretFile), message, compressed, options)).toBe(true);
    expect(verify('sha256', message, publicFile, curve.sign(message, secret, options))).toBe(true);
  });
});

it('importKey takes a named curve under 160 bits only on request', () => {
  for (const { name, n } of standardCurves) {
    const { curve, files } = makeKey(name);
    expect(importKey(files['spki-pem'], ANY).curve).toBe(curve);
    if (BigInt(`0x${n}`) >= 2n ** 159n) expect(importKey(files['spki-pem']).curve).toBe(curve);
    else expectRefusal(() => importKey(files['spki-pem']), 'UNSUPPORTED_KEY', new RegExp(`${name}.*anyCurve: true`));
  }
  expectRefusal(() => importKey(makeKey('P-256').files['spki-pem'], { anyCurve: 1 }), 'INVALID_OPTION', /anyCurve/);
});

describe('of a custom curve', () => {
  it('a look-alike of P-256 whose generator is a pinned key is refused, in DER and in a CNG blob', () => {
    const pinned = makeKey('P-256');
    const { x: gx, y: gy } = p256.Point.fromBytes(pinned.point);
    const lookAlike = { ...pinned, curve: { field: p256.field, params: { ...p256.params, gx, gy } } };
    for (const file of [
      spki(explicit(p256, { generator: pinned.point }), pinned.point),
      cngFullBlob('ECDP', lookAlike),
    ]) {
      expectRefusal(() => importKey(file), 'UNKNOWN_CURVE', /match no named curve/);
      // What the refusal prevents: the secret 1 signs for the pinned key.
      const { curve, publicKey } = importKey(file, ANY);
      expect(hex(publicKey)).toBe(hex(pinned.compressed));
      expect(curve.verify(curve.sign(message, makeKey('P-256', 1n).secret), message, publicKey)).toBe(true);
    }
  });

  it.each(['P-256', 'secp112r2', 'sect163k1', 'sect233k1'])('%s with another generator is another curve', (name) => {
    const { curve, parameters } = makeKey(name);
    // Whoever picks G = Q knows that the secret key of Q is 1.
    for (const forged of [2n, 3n, curve.params.n - 2n, curve.params.n - 1n].map((d) => makeKey(name, d))) {
      for (const generator of [forged.point, forged.compressed, forged.hybrid]) {
        const file = sec1([1], explicit(curve, { generator, h: undefined }), forged.point);
        expectRefusal(() => curve.importPublicKey(file), 'CURVE_MISMATCH', /explicit parameters/);
        expectRefusal(() => importKey(file), 'UNKNOWN_CURVE', /match no named curve.*anyCurve: true/);
        const found = importKey(file, ANY).curve;
        expect([found.status, found.oid, found.params.h]).toEqual(['custom', undefined, curve.params.h]);
        expect(hex(found.Point.BASE.toBytes(false))).toBe(hex(forged.point));
        expectRefusal(() => found.importPublicKey(spki(parameters, forged.point)), 'CURVE_MISMATCH');
      }
    }
  });

  // c2pnb176v1 and c2pnb208w1 have fields of even degree, where a half-trace cannot decompress.
  const unnamed = ['prime239v1', 'brainpoolP256t1', 'c2tnb191v1', 'c2pnb176v1', 'c2pnb208w1'];
  it.each(unnamed.filter((name) => getCurves().includes(name)))('%s opens, and goes back to node:crypto', (name) => {
    const pair = generateExplicit(name);
    const { curve, secretKey, publicKey } = importKey(pair.privateKey.export({ type: 'sec1', format: 'pem' }), ANY);
    expect(curve.status).toBe('custom');
    const options = { format: 'der', hash: 'sha256' };
    expect(verify('sha256', message, pair.publicKey, curve.sign(message, secretKey, options))).toBe(true);
    const signature = sign('sha256', message, curve.exportSecretKey(secretKey, 'sec1-pem'));
    expect(verify('sha256', message, curve.exportPublicKey(publicKey, 'spki-pem'), signature)).toBe(true);

    const base = createECDH(name);
    base.setPrivateKey(Buffer.from([1]));
    const generator = base.getPublicKey(null, 'compressed');
    expect(importKey(spki(explicit(curve, { generator, h: undefined }), publicKey), ANY).curve.params).toEqual(
      curve.params,
    );
  });

  const { point } = makeKey('P-256');
  const { a, b, n } = p256.params;
  it.each([
    ['a', { a: a - 1n }, 'INVALID_CURVE'],
    ['b', { b: b + 1n }, 'INVALID_CURVE'],
    ['n', { n: n + 2n }, 'INVALID_CURVE'],
    ['n of 0 and no h', { n: 0n, h: undefined }, 'INVALID_CURVE'],
    ['h', { h: 2n }, 'INVALID_CURVE'],
    ['generator', { generator: [0] }, 'INVALID_CURVE'],
    ['compressed generator', { generator: [2, ...Buffer.alloc(31), 1] }, 'INVALID_CURVE'],
    ['prime', { field: fieldId({ p: p256.field.order + 2n }) }, 'INVALID_FIELD'],
    ['polynomial', { field: fieldId({ polynomial: [256, 2, 0] }) }, 'INVALID_FIELD'],
    ['degree', { field: fieldId({ polynomial: [2 ** 40, 1, 0] }) }, 'LIMIT_EXCEEDED'],
  ])('a wrong %s is refused', (_, changes, code) => {
    const file = spki(explicit(p256, changes), point);
    expectRefusal(() => p256.importPublicKey(file), 'CURVE_MISMATCH');
    expectRefusal(() => importKey(file), 'UNKNOWN_CURVE');
    expectRefusal(() => importKey(file, ANY), code);
  });

  it('a normal basis and a huge field are refused', () => {
    const withField = (field) => spki(explicit(p256, { field }), point);
    expectRefusal(() => importKey(withField(binaryFieldId(191, 1, der(5)))), 'UNSUPPORTED_KEY', /normal basis/);
    expectRefusal(() => importKey(withField(fieldId({ p: 1n << 4_000_000n }))), 'LIMIT_EXCEEDED', /640/);
  });
});
