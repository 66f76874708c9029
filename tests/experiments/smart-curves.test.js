import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { printedConstants } from '../../bench/experiments/smart/constants.js';
import { BEST, COORDINATES, CURVES, PRINTED, ourKernels } from '../../bench/experiments/smart/contenders.js';
import { LOOP_SCALARS, curveInstance, seededValues } from '../../bench/experiments/workloads/index.js';
import { bitLength, modPow } from '../../ts/runtime/integers.js';
import { naiveCurve } from '../support/naive.js';
import stored from '../vectors/paper-protocols.json';

const hex = (digits) => BigInt(`0x${digits}`);
const range = (count) => Array.from({ length: Number(count) }, (_, i) => BigInt(i));
/** The loops give the identity as (0, 0), which lies on none of these curves. */
const pair = (point) => (point ? [point.x, point.y] : [0n, 0n]);

/** Runs one of the timed loops on chosen inputs, laid out as `loop_data` in wasm/lab/curve_loops.h. */
function loopsOn(kernel, definition, params) {
  const instance = curveInstance(kernel, { definition, params });
  const { io, numberBytes, call } = instance;
  const write = (first, values) => values.forEach((v, i) => instance.writeNumber(io + (first + i) * numberBytes, v));
  const protocol = (name, { scalars = [], digests = [], r = 0n, peers = [], first = 0, count = 1 }) => {
    write(2, scalars);
    write(2 + LOOP_SCALARS, digests);
    write(2 + 2 * LOOP_SCALARS, [r, ...peers.flat()]);
    call[`loop_${name}`](io, first, count);
    return [instance.readNumber(io), instance.readNumber(io + numberBytes)];
  };
  const point = (name, inputs) => (protocol(name, inputs), protocol('store_point', {}));
  return { protocol, point };
}

const prime = (p) => ({ kind: 'prime', p });
// Each with its a, b, n and h.
const TINY = [
  ['Montgomery', prime(5n), 3n, 2n, 5n, 1n],
  ['Montgomery', prime(43n), 0n, 7n, 31n, 1n],
  ['Montgomery', prime(127n), 124n, 7n, 53n, 2n],
  ['Montgomery', prime(67n), 2n, 1n, 19n, 4n],
  ['OEF', { kind: 'extension', p: 11n, m: 2, omega: 2n }, 8n, 14n, 67n, 2n],
  ['Binary', { kind: 'binary', polynomial: [7, 1, 0] }, 1n, 1n, 71n, 2n],
  ['Binary', { kind: 'binary', polynomial: [6, 1, 0] }, 9n, 1n, 7n, 8n],
];

describe.each(TINY)('a tiny %s curve, case %#', (name, definition, a, b, n, h) => {
  const naive = naiveCurve(definition, { a, b });
  const elements = range(naive.field.order);
  const points = elements.flatMap((x) => elements.map((y) => ({ x, y }))).filter(naive.contains);
  const base = points.map((P) => naive.multiply(P, h)).find(Boolean);
  const multiples = range(n).map((k) => pair(naive.multiply(base, k)));

  function loopsFrom(coordinates, G) {
    const kernel = { ...PRINTED[name][coordinates].kernel, constants: () => printedConstants(definition) };
    return loopsOn(kernel, definition, { a, b, n, h, gx: G.x, gy: G.y });
  }

  test.each(COORDINATES)('every scalar, and every sum of two multiples, in %s coordinates', (coordinates) => {
    const { point } = loopsFrom(coordinates, base);
    expect(range(n).map((k) => point('multiply_base', { scalars: [k] }))).toEqual(multiples);
    expect(range(n).map((k) => point('multiply_point', { scalars: [k] }))).toEqual(multiples);
    for (const u of range(n)) {
      const sums = range(n).map((v) => point('multiply_double', { scalars: [u, v] }));
      expect(sums).toEqual(range(n).map((v) => multiples[(u + v) % n]));
    }
  });

  test('affine coordinates double and triple points of small order', () => {
    const small = points.filter((P) => [2n, 3n, 4n].some((order) => !naive.multiply(P, order)));
    for (const P of [base, ...small]) {
      const { point } = loopsFrom('affine', P);
      expect(point('point_double', { count: 0 })).toEqual(pair(naive.multiply(P, 2n)));
      expect(point('point_double', { count: 1 })).toEqual(pair(naive.multiply(P, 4n)));
      if (naive.multiply(P, 2n)) expect(point('point_add_affine', {})).toEqual(pair(naive.multiply(P, 3n)));
    }
  });
});

const CONTENDERS = COORDINATES.flatMap((form) => [
  ...Object.entries(PRINTED).map(([field, contender]) => ['printed', field, form, contender[form].kernel]),
  ...Object.entries(BEST).map(([field, contender]) => ['best', field, form, contender[form].kernel]),
  ['best scalar', 'Binary', form, ourKernels('binary', form).at(-1)],
]);

describe.each(CONTENDERS)('%s %s in %s coordinates', (_edition, name, _coordinates, kernel) => {
  const curve = CURVES[name];
  const { n } = curve.params;
  const loops = () => loopsOn(kernel, curve.field.definition, curve.params);

  test('multiplies by edge and seeded scalars', () => {
    const { point } = loops();
    const ones = 2n ** BigInt(bitLength(n) - 1) - 1n;
    for (const k of [0n, 1n, 2n, 15n, 16n, 17n, n - 2n, n - 1n, ones, ones + 1n, ones / 3n, ...seededValues(3, n)]) {
      const expected = pair(k && curve.Point.BASE.multiply(k).toAffine());
      expect(point('multiply_base', { scalars: [k] })).toEqual(expected);
      expect(point('multiply_point', { scalars: [k] })).toEqual(expected);
    }
  });

  // The stored answers are for Smart's own two curves.
  if (curve.status !== 'study') return;
  const cases = stored.cases.filter((entry) => entry.curve === curve.name);
  test('gives the stored signatures and shared secrets', () => {
    const { protocol, point } = loops();
    const halves = (digits) => [digits.slice(0, digits.length / 2), digits.slice(digits.length / 2)].map(hex);
    expect(cases.length).toBeGreaterThan(0);
    for (const entry of cases) {
      const secret = hex(entry.secretKey);
      const keys = [entry.publicKey, entry.peerStatic, entry.peerEphemeral];
      const [own, ...peers] = keys.map((key) => halves(key.slice(2)));
      expect(point('multiply_base', { scalars: [secret] })).toEqual(own);
      expect(protocol('ecdh', { scalars: [secret], peers })[0]).toBe(hex(entry.ecdh));
      expect(protocol('mqv', { scalars: [hex(entry.ephemeralSecret)], digests: [secret], peers })[0]).toBe(
        hex(entry.mqv),
      );

      const [r, s] = halves(entry.signature);
      const hash = hex(createHash('sha256').update(Buffer.from(entry.message, 'hex')).digest('hex'));
      const digest = (hash >> BigInt(256 - bitLength(n))) % n;
      const nonce = ((digest + r * secret) * modPow(s, n - 2n, n)) % n;
      expect(protocol('sign', { scalars: [secret, nonce], digests: [digest], first: 1 })).toEqual([r, s]);
      expect(protocol('verify', { scalars: [s], digests: [digest], r, peers: [own] })).toEqual([1n, 0n]);
      expect(protocol('verify', { scalars: [s], digests: [digest ^ 1n], r, peers: [own] })).toEqual([0n, 1n]);
    }
  });
});
