// The tuned Koblitz curves multiply in powers of τ. The same curves through defineCurve double and add.
import { describe, expect, test } from 'vitest';
import { binaryField, defineCurve, getCurve } from '../../ts/index.js';
import { KERNELS } from '../support/kernels.js';
import { draws, toHex } from '../support/draws.js';

const range = (length) => Array.from({ length }, (_, i) => BigInt(i));

/** The scalar that τ multiplies by. On the subgroup τ^m = 1, which is c₀ + c₁τ = 1 for the integers found here. */
function eigenvalue({ field, params: { a, n } }) {
  let [c0, c1] = [1n, 0n];
  for (let i = 0; i < field.definition.polynomial[0]; i++) [c0, c1] = [-2n * c1, c0 + (2n * a - 1n) * c1];
  const inverse = [...(n - 2n).toString(2)].reduce((power, bit) => (power * power * (bit === '1' ? c1 : 1n)) % n, 1n);
  return ((((1n - c0) * inverse) % n) + n) % n;
}

// Short elements of Z[τ] are where a recoding could stall, and where the last windows meet equal and opposite points.
describe.each([
  ['sect163k1', 9, 100],
  ['sect233k1', 9, 100],
  ['sect283k1', 3, 20],
  ['sect409k1', 1, 10],
  ['sect571k1', 1, 10],
])('%s', (name, reach, samples) => {
  const curve = getCurve(name);
  const { field, params } = curve;
  const { n, gx, gy } = params;
  const plain = defineCurve({ ...params, field: binaryField(field.definition.polynomial) });
  const lambda = eigenvalue(curve);
  const { below, bytes, secret } = draws(name);

  const offsets = range(2 * reach + 1).map((i) => i - BigInt(reach));
  const scalars = [
    ...offsets.flatMap((c0) => offsets.map((c1) => c0 + c1 * lambda)),
    // Twice each digit: the last window may then add a point to itself.
    ...range(16).flatMap((i) => [4n * i + 2n, -4n * i - 2n]),
    ...[4n, 5n, 8n, 10n].flatMap((power) => [lambda ** power, 1n - lambda ** power]),
    ...[n / 2n, n / 2n + 1n, n / 3n],
    ...range(samples).map(() => below(n)),
  ];
  const encode = (P) => (P.is0() ? 'identity' : toHex(P.toBytes(false)));

  test('τ multiplies by the scalar that this test assumes', () => {
    expect(plain.Point.BASE.multiply(lambda).toAffine()).toEqual({ x: field.sqr(gx), y: field.sqr(gy) });
  });

  test('both variable-base methods agree with the fixed-base table', () => {
    const expected = scalars.map((k) => encode(curve.Point.BASE.multiply(3n * k)));
    for (const kernel of KERNELS) {
      const P = curve.using(kernel).Point.fromBytes(plain.Point.BASE.multiply(3n).toBytes());
      // The recoding is the same source on both kernels, and the scalar one is several times slower.
      const share = (values) => values.filter((_, i) => kernel === 'simd' || i % 8 === 0);
      expect(share(scalars).map((k) => encode(P.multiply(k)))).toEqual(share(expected));
      expect(share(scalars).map((k) => encode(P.multiplyUnsafe(k)))).toEqual(share(expected));
    }
  });

  test('verifies what the plain curve signs, under keys that collide with the base point too', () => {
    const width = secret(curve).length;
    for (const key of [1n, n - 1n, lambda, n - lambda, 1n + below(n - 1n)]) {
      const secretKey = Buffer.from(key.toString(16).padStart(2 * width, '0'), 'hex');
      const [message, publicKey] = [bytes(32), plain.getPublicKey(secretKey)];
      const signature = plain.sign(message, secretKey);
      for (const { verify } of KERNELS.map((kernel) => curve.using(kernel))) {
        expect([message, bytes(32)].map((text) => verify(signature, text, publicKey))).toEqual([true, false]);
      }
    }
  });
});
