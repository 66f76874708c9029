import { p256 as noble256, p521 as noble521 } from '@noble/curves/nist.js';
import { describe, expect, test } from 'vitest';
import { ed25519, importKey, p256, p521, schnorr, x25519 } from '../../ts/index.js';
import { NAMED } from '../support/kernels.js';
import { draws, scalarBytes, toInteger } from '../support/draws.js';
import { smallCurve } from '../support/small-curves.js';
import { expectRefusal } from './support.js';

test.each([...NAMED, smallCurve('prime, a = −3').curve])('scalars and seeds on $name agree with bigints', (curve) => {
  const [
    {
      scalars,
      params: { n },
    },
    random,
  ] = [curve, draws(curve.name)];
  const values = [0n, 1n, n - 1n, random.below(n), random.below(n)];
  const expectValue = (bytes, value) => expect(bytes).toEqual(scalarBytes(curve, ((value % n) + n) % n));
  for (const x of values) {
    const a = scalarBytes(curve, x);
    expectValue(scalars.neg(a), -x);
    if (x > 0n) expectValue(scalars.mul(scalars.inv(a), a), 1n);
    for (const y of values) {
      expectValue(scalars.add(a, scalarBytes(curve, y)), x + y);
      expectValue(scalars.sub(a, scalarBytes(curve, y)), x - y);
      expectValue(scalars.mul(a, scalarBytes(curve, y)), x * y);
    }
  }
  const spellings = (length) => [random.bytes(length), new Uint8Array(length), new Uint8Array(length).fill(255)];
  for (const bytes of [0, 1, 32, 33, 64, 127, 128].flatMap(spellings))
    expectValue(scalars.reduce(bytes), toInteger(bytes));
  for (const seed of spellings(Math.max(16, Math.ceil(1.5 * scalarBytes(curve, 0n).length)))) {
    expectValue(curve.keygen(seed).secretKey, (toInteger(seed) % (n - 1n)) + 1n);
  }
});

test('a bad scalar is named', () => {
  const [zero, one, n] = [0n, 1n, p256.params.n].map((value) => scalarBytes(p256, value));
  expectRefusal(() => p256.scalars.add(n, one), 'INVALID_SECRET_KEY', /^a is not below n/);
  expectRefusal(() => p256.scalars.mul(one, n), 'INVALID_SECRET_KEY', /^b is not below n/);
  expectRefusal(() => p256.scalars.sub(one, one.subarray(1)), 'INVALID_SECRET_KEY', /^b has 31 bytes/);
  expectRefusal(() => p256.scalars.neg(1n), 'INVALID_TYPE', /^a must be bytes/);
  expectRefusal(() => p256.scalars.inv(zero), 'DIVISION_BY_ZERO', /a is 0/);
  expectRefusal(() => p256.scalars.reduce(new Uint8Array(129)), 'LIMIT_EXCEEDED', /128/);
});

describe('as in noble', () => {
  test.each([
    [p256, noble256],
    [p521, noble521],
  ])('a seed gives one key (%#)', (curve, noble) => {
    const seed = draws('seed').bytes(noble.lengths.seed);
    expect(curve.keygen(seed)).toEqual(noble.keygen(seed));
    expectRefusal(() => curve.keygen(seed.subarray(1)), 'INVALID_ARGUMENT', new RegExp(`needs ${seed.length}`));
    expectRefusal(() => curve.keygen('a phrase'), 'INVALID_TYPE', /seed/);
  });

  test('isValidPublicKey can insist on a form', () => {
    const forms = [true, false].map((compressed) => p256.Point.BASE.toBytes(compressed));
    const answers = [true, false, undefined].map((compressed) =>
      forms.map((key) => p256.isValidPublicKey(key, compressed)),
    );
    expect(answers).toEqual([
      [true, false],
      [false, true],
      [true, true],
    ]);
    expectRefusal(() => p256.isValidPublicKey(forms[0], 'yes'), 'INVALID_OPTION', /compressed/);
  });

  test("the index that a list's callback gets is a wrong argument", () => {
    const { publicKey } = p256.keygen();
    const pem = p256.exportPublicKey(publicKey, 'spki-pem');
    for (const { keygen } of [p256, ed25519, x25519, schnorr]) {
      expectRefusal(() => Array.from({ length: 1 }, keygen), 'INVALID_ARGUMENT', /nothing after it/);
    }
    expectRefusal(() => p256.isValidPublicKey(publicKey, 0), 'INVALID_OPTION', /compressed/);
    for (const read of [p256.importPublicKey, p256.importSecretKey, ed25519.importPublicKey, importKey]) {
      expectRefusal(() => [pem].map(read), 'INVALID_TYPE', /options.*a number/);
    }
  });
});
