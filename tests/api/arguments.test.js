import { Readable } from 'node:stream';
import vm from 'node:vm';
import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { toHex } from '../../ts/runtime/bytes.js';
import { releaseInstances } from '../../ts/runtime/instance.js';
import { NAMED_CURVES } from '../../tools/modules/named-curves.js';
import { RFC_6979 } from '../support/nonces.js';
import { expectRefusal, scalarBytes, seededKeys, text } from './support.js';

const { getCurve, p256, p384, sect163k1 } = library;
const [{ secretKey, publicKey }] = seededKeys(p256, 1);
const message = text('message');
const signature = p256.sign(message, secretKey, RFC_6979);

describe('the entry point', () => {
  test('exports the named curves, three with their own protocols, and nine other names', () => {
    const others = Object.keys(library).filter((name) => !library[name].keygen);
    const functions = ['binaryField', 'defineCurve', 'extensionField', 'getCurve', 'importKey', 'primeField'];
    expect(others.sort()).toEqual(['FieldcurveError', ...functions, 'namedCurves', 'ristretto255'].sort());
    expect(Object.keys(library)).toHaveLength(47 + 3 + 9);
  });

  test('lists the named curves, in an array that no caller can change', () => {
    expect(new Set(library.namedCurves)).toEqual(new Set(NAMED_CURVES.map(({ name }) => getCurve(name))));
    expect(() => library.namedCurves.sort()).toThrow(TypeError);
  });

  test.each(NAMED_CURVES)('finds $name by every name', ({ name, aliases, oid, field, params }) => {
    const curve = getCurve(name);
    expect([curve.name, curve.oid, curve.field.definition, curve.params]).toEqual([name, oid, field, params]);
    for (const alias of [name, ...aliases, oid ?? name]) {
      for (const form of [alias.toUpperCase(), alias.toLowerCase().replace('-', '')])
        expect(getCurve(form)).toBe(curve);
    }
  });

  test('gives each curve its status', () => {
    const names = ['P-224', 'secp224k1', 'brainpoolP224r1', 'P-192', 'K-571', 'glv174'];
    expect(names.map((name) => getCurve(name).status).join()).toBe('current,current,current,legacy,legacy,study');
  });

  test('refuses an unknown curve, without repeating what could be a key', () => {
    expectRefusal(() => getCurve('ed25519'), 'UNKNOWN_CURVE', /'ed25519'/);
    expectRefusal(() => getCurve('constructor'), 'UNKNOWN_CURVE', /constructor/);
    expectRefusal(() => getCurve(toHex(secretKey)), 'UNKNOWN_CURVE', /named that\./);
    expectRefusal(() => getCurve(256), 'INVALID_TYPE', /name/);
  });

  test.each([p256, sect163k1, library.smartOef186])('$name switches kernel', (curve) => {
    const scalar = curve.using('scalar');
    const onlyScalar = { secret: 'scalar', public: 'scalar', batch: 'scalar' };
    expect([scalar.kernels, scalar.field.kernels]).toEqual([onlyScalar, onlyScalar]);
    expect(curve.using('simd').field.kernels.batch).toBe('simd');
    expect(scalar.using('simd').field).toBe(curve.field.using('simd'));
    expect(scalar.using('simd')).toBe(curve.using('simd'));
    expect('backend' in curve || 'backend' in curve.field).toBe(false);
    expect(scalar.Point.BASE.equals(curve.Point.BASE)).toBe(true);
    expectRefusal(() => curve.using('gpu'), 'INVALID_OPTION', /kernel/);
  });

  test('methods work apart from their curve, and after its instance is dropped', () => {
    const { sign, verify } = p256;
    releaseInstances();
    expect(sign(message, secretKey, RFC_6979)).toEqual(signature);
    expect(verify(signature, message, publicKey)).toBe(true);
  });
});

describe('bytes', () => {
  const padded = (bytes) => Uint8Array.of(9, 9, 9, ...bytes, 9).buffer;
  const forms = {
    Buffer: (bytes) => Buffer.from(bytes),
    ArrayBuffer: (bytes) => bytes.slice().buffer,
    'a view with an offset': (bytes) => new Uint8Array(padded(bytes), 3, bytes.length),
    DataView: (bytes) => new DataView(padded(bytes), 3, bytes.length),
    "another realm's Uint8Array": (bytes) => vm.runInNewContext(`new Uint8Array([${bytes}])`),
    "another realm's ArrayBuffer": (bytes) => vm.runInNewContext(`new Uint8Array([${bytes}]).buffer`),
  };

  test.each(Object.entries(forms))('come as %s', (_, as) => {
    expect(p256.sign(as(message), as(secretKey), RFC_6979)).toEqual(signature);
    expect(p256.verify(as(signature), as(message), as(publicKey))).toBe(true);
    expect(p256.ecdh(as(secretKey), as(publicKey))).toEqual(p256.ecdh(secretKey, publicKey));
  });

  test('go out fresh, sharing memory with nothing', () => {
    const recovered = Buffer.from(p256.sign(message, secretKey, { format: 'recovered' }));
    const outputs = [
      signature,
      publicKey,
      p256.convertSignature(recovered, 'recovered', 'recovered'),
      p256.ecdh(secretKey, publicKey),
      p256.Point.BASE.toBytes(false),
    ];
    for (const bytes of outputs)
      expect([bytes.constructor, bytes.buffer.byteLength]).toEqual([Uint8Array, bytes.length]);
    p256.Point.BASE.toBytes(false).fill(0);
    expect(p256.Point.BASE.toAffine().x).toBe(p256.params.gx);
  });

  test('are never text, numbers or wider arrays', () => {
    const error = expectRefusal(() => p256.sign(message, toHex(secretKey)), 'INVALID_TYPE', /secretKey.*string.*hex/);
    expect(error.message).not.toContain(toHex(secretKey).slice(0, 8));
    for (const wrong of ['text', 7, [1, 2], new Uint16Array(4), null, undefined]) {
      expectRefusal(() => p256.sign(wrong, secretKey), 'INVALID_TYPE', /message/);
      expectRefusal(() => p256.verify(signature, message, wrong), 'INVALID_TYPE', /publicKey/);
    }
  });

  test('that are still in a Blob or a stream get the call that reads them', () => {
    const blob = new Blob([message]);
    for (const curve of [p256, library.ed25519, library.schnorr]) {
      for (const [value, advice] of [
        [blob, /await value\.arrayBuffer\(\)/],
        [blob.stream(), /await new Response\(stream\)/],
        [Readable.from([message]), /await new Response\(stream\)/],
      ]) {
        expectRefusal(() => curve.sign(value, secretKey), 'INVALID_TYPE', advice);
        expectRefusal(() => curve.verify(signature, value, publicKey), 'INVALID_TYPE', advice);
      }
    }
  });

  test('that were transferred away are not taken for an empty message', () => {
    const gone = text('sent to a worker');
    structuredClone(gone, { transfer: [gone.buffer] });
    expectRefusal(() => p256.sign(gone, secretKey), 'INVALID_TYPE', /message is detached/);
  });
});

describe('options', () => {
  test('with an unknown name throw', () => {
    expectRefusal(() => p256.sign(message, secretKey, { preHash: false }), 'INVALID_OPTION', /'preHash'/);
    expectRefusal(() => p256.verify(signature, message, publicKey, { extraEntropy: true }), 'INVALID_OPTION', /extra/);
    expectRefusal(() => p256.ecdh(secretKey, publicKey, { coFactor: true }), 'INVALID_OPTION', /'coFactor'/);
    expectRefusal(() => p256.ecdh(secretKey, publicKey, true), 'INVALID_TYPE', /options/);
  });

  test.each([
    ['lowS', 'false'],
    ['prehash', 0],
    ['prehash', null],
    ['hash', 'md5'],
    ['hash', () => {}],
    ['format', 'DER'],
    ['extraEntropy', 'true'],
    ['extraEntropy', null],
    ['extraEntropy', new Uint8Array(0)],
    ['extraEntropy', new Uint8Array(1025)],
  ])('with a wrong %s throw', (name, value) => {
    expectRefusal(() => p256.sign(message, secretKey, { [name]: value }), 'INVALID_OPTION', name);
  });

  test('that are undefined mean the default', () => {
    const options = { ...RFC_6979, hash: undefined, lowS: undefined, format: undefined };
    expect(p256.sign(message, secretKey, options)).toEqual(signature);
    expect(p256.sign(message, secretKey, { extraEntropy: undefined })).not.toEqual(signature);
  });

  test('name a hash in any usual way, and default by the size of n', () => {
    for (const hash of ['sha256', 'SHA-256', 'SHA256'])
      expect(p256.sign(message, secretKey, { ...RFC_6979, hash })).toEqual(signature);
    for (const [name, hash] of [
      ['K-283', 'sha384'],
      ['P-384', 'sha384'],
      ['K-409', 'sha512'],
    ]) {
      const curve = getCurve(name);
      const key = scalarBytes(curve, 5n);
      expect(curve.sign(message, key, RFC_6979)).toEqual(curve.sign(message, key, { ...RFC_6979, hash }));
    }
  });
});

describe('secret keys', () => {
  const bad = [0n, p256.params.n, 2n ** 256n - 1n].map((value) => scalarBytes(p256, value));

  test.each([...bad, secretKey.subarray(1), new Uint8Array(33), new Uint8Array(0)].map((key) => [key]))(
    'out of range or of the wrong width are refused (%#)',
    (key) => {
      const keys = { staticSecret: secretKey, ephemeralSecret: key, peerStatic: publicKey, peerEphemeral: publicKey };
      expect(p256.isValidSecretKey(key)).toBe(false);
      expectRefusal(() => p256.getPublicKey(key), 'INVALID_SECRET_KEY', /^secretKey/);
      expectRefusal(() => p256.sign(message, key), 'INVALID_SECRET_KEY', /^secretKey/);
      expectRefusal(() => p256.ecdh(key, publicKey), 'INVALID_SECRET_KEY', /^secretKey/);
      expectRefusal(() => p256.mqv(keys), 'INVALID_SECRET_KEY', /^ephemeralSecret/);
      if (key.some(Boolean) || key.length !== 32) {
        expectRefusal(() => p256.Point.ZERO.multiply(key), 'INVALID_SECRET_KEY', /^scalar/);
      }
      expect(p256.sign(message, secretKey, RFC_6979)).toEqual(signature);
    },
  );

  test.each([p384, library.p521, library.secp160r1, sect163k1])(
    'from keygen on $name are valid and differ',
    (curve) => {
      const pairs = Array.from({ length: 20 }, () => curve.keygen());
      expect(new Set(pairs.map((pair) => toHex(pair.secretKey))).size).toBe(20);
      for (const pair of pairs) expect(curve.getPublicKey(pair.secretKey)).toEqual(pair.publicKey);
    },
  );
});
