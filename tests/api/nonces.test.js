// A key that signs one message on two curves must not sign it with one nonce.
import { secp256k1 as noble } from '@noble/curves/secp256k1.js';
import { describe, expect, test } from 'vitest';
import { p256 as standInP256 } from '../../ts/compat/noble/nist.js';
import { secp256k1 as standInSecp256k1 } from '../../ts/compat/noble/secp256k1.js';
import { brainpoolP256r1, defineCurve, p256, primeField, secp256k1 } from '../../ts/index.js';
import { draws, scalarBytes, toHex, toInteger } from '../support/draws.js';
import { RFC_6979, digestOf, hedgedNonce, usesNonce, withRandom, withRandomSource } from '../support/nonces.js';
import { everyCurve } from '../timing/secret-calls.js';
import { expectRefusal, text } from './support.js';

// Its SHA-256 is below the order of each of the three curves, as two in three are.
const message = text('hello');
const dead = (bytes) => bytes;

describe('two signatures of one message, on two curves', () => {
  const dot = ([a, b], [c, d]) => a * c + b * d;
  const cross = ([a, b], [c, d]) => a * d - b * c;
  const mod = (value, n) => ((value % n) + n) % n;
  const nearest = (top, bottom) => {
    if (bottom < 0n) return nearest(-top, -bottom);
    const shifted = 2n * top + bottom;
    return (shifted - mod(shifted, 2n * bottom)) / (2n * bottom);
  };

  /** Gauss's reduction of a lattice in the plane. */
  function reduced(u, v) {
    const times = nearest(dot(u, v), dot(u, u));
    const rest = [v[0] - times * u[0], v[1] - times * u[1]];
    return dot(rest, rest) >= dot(u, u) ? [u, rest] : reduced(rest, u);
  }

  /** A signature says that k ≡ A·d + B modulo n, for its s or for −s. */
  function equationsOf(curve, signature) {
    const { n } = curve.params;
    const [r, s] = [signature.subarray(0, 32), signature.subarray(32)].map(toInteger);
    const { div } = primeField(n);
    return [s, n - s].map((either) => ({ n, A: div(r, either), B: div(digestOf(curve, message), either) }));
  }

  /** If k is the same in both, it is one equation modulo n₁n₂, of which (d, k) is a short solution. */
  function candidatesOf(first, second) {
    const inverse = primeField(second.n).inv(first.n % second.n);
    const [A, B] = ['A', 'B'].map(
      (name) => first[name] + first.n * mod((second[name] - first[name]) * inverse, second.n),
    );
    const [u, v] = reduced([1n, A], [0n, first.n * second.n]);
    const target = [first.n / 2n, first.n / 2n - B];
    const [i, j] = [nearest(cross(target, v), cross(u, v)), nearest(cross(u, target), cross(u, v))];
    const steps = [-2n, -1n, 0n, 1n, 2n];
    return steps.flatMap((di) => steps.map((dj) => (i + di) * u[0] + (j + dj) * v[0]));
  }

  const PAIRS = [
    [p256, secp256k1],
    [p256, brainpoolP256r1],
    [secp256k1, brainpoolP256r1],
  ];

  /** How many of ten keys for each pair are among the hundred candidates that their two signatures give. */
  function keysRecovered(options, signerOf = (curve) => curve, pairs = PAIRS) {
    const random = draws('two curves');
    const trials = pairs.flatMap((pair) => Array.from({ length: 10 }, () => [pair, random.secret(brainpoolP256r1)]));
    return trials.filter(([pair, secret]) => {
      const [firsts, seconds] = pair.map((curve) => equationsOf(curve, signerOf(curve).sign(message, secret, options)));
      return firsts.some((first) => seconds.some((second) => candidatesOf(first, second).includes(toInteger(secret))));
    }).length;
  }

  test('give no key away', () => expect(keysRecovered()).toBe(0));

  test('nor under a dead random source', () => expect(withRandomSource(dead, keysRecovered)).toBe(0));

  test('nor through the stand-ins, whose signatures are deterministic', () => {
    const standIns = new Map([
      [p256, standInP256],
      [secp256k1, standInSecp256k1],
    ]);
    const recovered = (options) => keysRecovered(options, (curve) => standIns.get(curve), [[p256, secp256k1]]);
    expect([recovered(), recovered(RFC_6979)]).toEqual([0, 10]);
  });

  test('control: with RFC 6979 they give most', () => expect(keysRecovered(RFC_6979)).toBeGreaterThanOrEqual(15));

  const { p } = p256.field.definition;
  const { a, b, gx, gy } = p256.params;
  const doubled = p256.Point.BASE.double();

  test.each([
    ['G', { gx: doubled.x, gy: doubled.y }],
    ['the y of G', { gy: p - gy }],
    ['a, b and G', { a: (16n * a) % p, b: (64n * b) % p, gx: (4n * gx) % p, gy: (8n * gy) % p }],
  ])('differ in their nonce under a dead source when the curves differ only in %s', (_, changes) => {
    const twin = defineCurve({ ...p256.params, field: p256.field, ...changes });
    const secret = draws('twin').secret(p256);
    const nonceOn = (curve, options) => {
      const signature = withRandomSource(dead, () => curve.sign(message, secret, { ...options, lowS: false }));
      const [{ n, A, B }] = equationsOf(curve, signature);
      return (A * toInteger(secret) + B) % n;
    };
    expect(nonceOn(twin)).not.toBe(nonceOn(p256));
    expect(nonceOn(twin, RFC_6979)).toBe(nonceOn(p256, RFC_6979));
  });
});

test.each(everyCurve())('the hedged nonce on %s is the first of the model that signs', (title, curve) => {
  const random = draws(title);
  const isTiny = curve.params.n < 512n;
  const attempts = Array.from({ length: isTiny ? 150 : 2 }, () => {
    const [secret, fresh] = [random.secret(curve), random.bytes(32)];
    const signature = withRandom(fresh, () => curve.sign(message, secret, { hash: 'sha256', extraEntropy: true }));
    expect(curve.verify(signature, message, curve.getPublicKey(secret), { hash: 'sha256' })).toBe(true);
    return [0, 1, 2, 3, 4].findIndex((attempt) =>
      usesNonce(curve, signature, secret, message, hedgedNonce(curve, secret, message, fresh, attempt)),
    );
  });
  expect(attempts).not.toContain(-1);
  // Only in a tiny group does a nonce of 0, or an r or s of 0, come up.
  expect(attempts.some((attempt) => attempt > 0)).toBe(isTiny);
});

describe('by default', () => {
  const distinct = (sign) => new Set([1, 2, 3].map(() => toHex(sign()))).size;
  const copy = defineCurve({ ...secp256k1.params, field: secp256k1.field, name: 'secp256k1' });
  const large = everyCurve().filter(([, curve]) => curve.params.n > 2n ** 64n && curve.oid !== secp256k1.oid);

  test('every curve but secp256k1 hedges, even a custom one of that name', () => {
    for (const [title, curve] of [...large, ['copy', copy]]) {
      const secret = scalarBytes(curve, 5n);
      expect(
        distinct(() => curve.sign(message, secret)),
        title,
      ).toBe(3);
      expect(
        distinct(() => curve.sign(message, secret, RFC_6979)),
        title,
      ).toBe(1);
    }
  });

  test('secp256k1 signs as noble does, and hedges on request', () => {
    const secret = draws('wallet').secret(secp256k1);
    expect(secp256k1.sign(message, secret)).toEqual(noble.sign(message, secret));
    expect(distinct(() => secp256k1.sign(message, secret, { extraEntropy: true }))).toBe(3);
  });

  test('a failing source stops only the hedged signatures', () => {
    const secret = scalarBytes(p256, 5n);
    const failing = () => {
      throw new Error('not now');
    };
    withRandomSource(failing, () => {
      expectRefusal(() => p256.sign(message, secret), 'NO_RANDOMNESS', /not now/);
      expect(p256.sign(message, secret, RFC_6979)).toHaveLength(64);
      expect(p256.sign(message, secret, { extraEntropy: message })).toHaveLength(64);
      expect(secp256k1.sign(message, secret)).toHaveLength(64);
    });
  });

  test('the random bytes are wiped, and the caller’s additional data is not', () => {
    const [drawn, own] = [draws('drawn').bytes(32), text('mine')];
    withRandomSource(
      () => drawn,
      () => p256.sign(message, scalarBytes(p256, 5n)),
    );
    p256.sign(message, scalarBytes(p256, 5n), { extraEntropy: own });
    expect([drawn, own]).toEqual([new Uint8Array(32), text('mine')]);
  });
});
