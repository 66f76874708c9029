import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { isPrime } from '../../ts/runtime/primality.js';
import { naiveCurve } from '../support/naive.js';
import { RFC_6979 } from '../support/nonces.js';
import { expectRefusal, seededKeys, text } from './support.js';

const { defineCurve, extensionField, getCurve, p256, primeField, secp256k1, sect163k1 } = library;
const copy = (curve, changes) => defineCurve({ field: curve.field, ...curve.params, ...changes });

test.each(['P-192', 'P-256', 'P-521', 'secp256k1', 'brainpoolP384r1', 'K-233', 'B-571', 'smartOef186', 'oef183'])(
  'a copy of %s on the general modules gives the same bytes',
  (name) => {
    const named = getCurve(name);
    const custom = copy(named, { name: 'mine' });
    expect([custom.name, custom.status, custom.oid, custom.params]).toEqual([
      'mine',
      'custom',
      undefined,
      named.params,
    ]);
    const [a, b, c, d] = seededKeys(named, 4);
    const keys = { staticSecret: a.secretKey, ephemeralSecret: b.secretKey, peerStatic: c.publicKey };
    const outputs = (curve) => [
      curve.getPublicKey(a.secretKey),
      curve.sign(text('m'), a.secretKey, RFC_6979),
      curve.ecdh(a.secretKey, b.publicKey, { cofactor: true }),
      curve.mqv({ ...keys, peerEphemeral: d.publicKey }),
    ];
    expect(outputs(custom)).toEqual(outputs(named));
    const items = [a, b, c, d].map((key) => ({ ...key, message: text('m'), signature: outputs(named)[1] }));
    expect(custom.verifyMany(items)).toEqual([true, false, false, false]);
  },
);

test("another curve over a tuned curve's field gets none of that curve's constants", () => {
  const { x, y } = secp256k1.Point.BASE.toAffine();
  const F = secp256k1.field;
  // (4x, 8y) lies on y² = x³ + 64·7.
  const scaled = copy(secp256k1, { b: 448n, gx: F.mul(x, 4n), gy: F.mul(y, 8n) });
  expect(scaled.Point.BASE.double().multiply(5n).toAffine().x).toBe(
    F.mul(secp256k1.Point.BASE.multiply(10n).toAffine().x, 4n),
  );
});

describe('defineCurve names the check that failed', () => {
  let nextPrime = p256.params.n + 2n;
  while (!isPrime(nextPrime)) nextPrime += 2n;

  test.each([
    [/discriminant/, p256, { a: 0n, b: 0n }],
    [/discriminant/, sect163k1, { b: 0n }],
    [/not on the curve/, p256, { gy: 1n }],
    [/not on the curve/, sect163k1, { field: p256.field }],
    [/a is not an element/, p256, { a: -3n }],
    [/gx is not an element/, p256, { gx: p256.field.order }],
    [/not prime/, p256, { n: p256.params.n + 1n }],
    [/not prime/, p256, { n: -p256.params.n }],
    [/above 4√q/, p256, { n: 65537n }],
    [/nG is not 0/, p256, { n: nextPrime }],
    [/Hasse/, p256, { n: 2n ** 100_000n + 1n }],
    [/n is above the Hasse/, sect163k1, { n: 2n * sect163k1.params.n + 1n }],
    [/Hasse.*cofactor/, p256, { h: 2n }],
    [/Hasse.*cofactor/, sect163k1, { h: 1n }],
    [/Hasse.*cofactor/, p256, { h: -1n }],
    [/above 3/, p256, { field: primeField(3n), a: 1n, b: 1n, gx: 0n, gy: 1n }],
    [/above 3/, p256, { field: extensionField({ p: 3n, m: 2, omega: 2n }), a: 1n, b: 1n, gx: 0n, gy: 1n }],
  ])('%s (%#)', (why, curve, changes) => {
    expectRefusal(() => copy(curve, changes), 'INVALID_CURVE', why);
  });

  test('and any wrong type', () => {
    expectRefusal(() => copy(p256, { field: 7n }), 'INVALID_TYPE', /field/);
    expectRefusal(() => copy(p256, { h: 1 }), 'INVALID_TYPE', /h must be a bigint/);
    expectRefusal(() => copy(p256, { Gx: 1n }), 'INVALID_OPTION', /'Gx'/);
    expectRefusal(() => defineCurve(), 'INVALID_TYPE', /object/);
  });
});

describe('a curve that only looks strong', () => {
  /** y² = x³ + b over the first prime p = 3v² + 3v + 1 past that v. One of its six twists has exactly p points. */
  function anomalous(v) {
    while (!isPrime(3n * v * v + 3n * v + 1n)) v++;
    const field = primeField(3n * v * v + 3n * v + 1n);
    return firstCurve(field, (gy) => ({ a: 0n, b: gy * gy - 1n, gx: 1n, gy, n: field.order, h: 1n }));
  }

  /** y² = x³ + x over the first prime p = 4n − 1 past that n, which has p + 1 points. */
  function supersingular(n) {
    while (!isPrime(n) || !isPrime(4n * n - 1n)) n++;
    const field = primeField(4n * n - 1n);
    const model = naiveCurve(field.definition, { a: 1n, b: 0n });
    let x = 2n;
    while (field.sqrt(x ** 3n + x) === undefined) x++;
    const { x: gx, y: gy } = model.multiply({ x, y: field.sqrt(x ** 3n + x) }, 4n);
    return { field, a: 1n, b: 0n, gx, gy, n, h: 4n };
  }

  function firstCurve(field, paramsOf) {
    for (let gy = 2n; ; gy++) {
      const params = paramsOf(gy);
      if (naiveCurve(field.definition, params).multiply({ x: params.gx, y: gy }, params.n) === null)
        return { field, ...params };
    }
  }

  test.each([
    [/anomalous/, anomalous(2n ** 79n), anomalous(2n ** 78n)],
    [/embedding degree 2/, supersingular(2n ** 157n), supersingular(2n ** 156n)],
  ])('is refused from 160 bits up, unless it is for study: %s', (why, large, smaller) => {
    expectRefusal(() => defineCurve(large), 'INVALID_CURVE', new RegExp(`${why.source}.*study: true`));
    for (const curve of [defineCurve({ ...large, study: true }), defineCurve(smaller)]) {
      const { secretKey, publicKey } = curve.keygen();
      expect(curve.verify(curve.sign(text('m'), secretKey), text('m'), publicKey)).toBe(true);
      expect(curve.status).toBe('custom');
    }
    const curve = defineCurve({ ...large, study: true });
    const file = curve.exportPublicKey(curve.keygen().publicKey, 'spki-pem');
    expect(library.importKey(file, { anyCurve: true }).curve.params).toEqual(curve.params);
  });
});
