// FourQ and GLS254: the public call, and each method on every kernel that this engine runs.
import { describe, expect, test } from 'vitest';
import { curveInstance } from '../../bench/experiments/workloads/index.js';
import { loadModule } from '../support/builds.js';
import { draws } from '../support/draws.js';
import { FOURQ, GLS254, ON_EACH_KERNEL, hex } from './today-support.js';

const refusal = (code, message) => expect.objectContaining({ code, message: expect.stringMatching(message) });
const generatorOf = ({ params }) => ({ x: params.gx, y: params.gy });
const inPairs = (field, { x, y }) => ({ x: field.split(x), y: field.split(y) });

describe.each([FOURQ, GLS254])('$name.multiply', ({ name, curve, description, field, stored, times }) => {
  const { n, multiply } = curve;
  const G = inPairs(field, generatorOf(description));
  const pair = (x, y) => ({ x: x.map(hex), y: y.map(hex) });

  test('gives the stored multiples', () => {
    expect({ n, G }).toEqual({ n: hex(stored.n), G: pair(stored.gx, stored.gy) });
    for (const { x, y, k, kx, ky } of stored.multiples) expect(multiply(hex(k), pair(x, y))).toEqual(pair(kx, ky));
  });

  test('multiplies by an eigenvalue as its endomorphism does', () => {
    for (const [map, { x, y }] of Object.entries(stored.imagesOfG)) {
      expect(multiply(hex(map === 'phi' ? stored.lambdaPhi : stored.lambdaPsi))).toEqual(pair(x, y));
    }
  });

  test('agrees with the affine law, for any integer', () => {
    const k = draws(name).below(n);
    const product = inPairs(field, times(k, generatorOf(description)));
    for (const same of [k, k - n, k + (n << 300n)]) expect(multiply(same)).toEqual(product);
  });

  test.each([
    [[7], 'INVALID_TYPE', /k must be a bigint/],
    [[1n, null], 'INVALID_TYPE', /point must be an object/],
    [[1n, { ...G, z: 1n }], 'INVALID_OPTION', /Unknown name 'z'/],
    [[1n, { x: G.x }], 'INVALID_TYPE', /point.y must be an array/],
    [[1n, { ...G, x: [1n, 2n, 3n] }], 'INVALID_ELEMENT', /point.x must be a pair/],
    [[1n, { ...G, y: [1n, 2] }], 'INVALID_TYPE', /point.y\[1\] must be a bigint/],
    [[1n, { ...G, x: [-1n, 0n] }], 'INVALID_ELEMENT', /point.x\[0\] must be at least 0/],
    [[1n, { ...G, y: [0n, field.q] }], 'INVALID_ELEMENT', /point.y\[1\].*below 2\^127/],
    [[1n, { x: G.y, y: G.x }], 'INVALID_PUBLIC_KEY', /not on/],
    [[1n, { x: [0n, 0n], y: [0n, 0n] }], 'INVALID_PUBLIC_KEY', /not on/],
  ])('refuses bad input %#', (inputs, code, message) => {
    expect(() => multiply(...inputs)).toThrow(refusal(code, message));
    expect(multiply(1n)).toEqual(G);
  });
});

test('FourQ gives and takes its identity, and refuses points of even order', () => {
  const { curve, description, field, add } = FOURQ;
  const identity = { x: [0n, 0n], y: [1n, 0n] };
  expect([curve.multiply(0n), curve.multiply(curve.n), curve.multiply(5n, identity)]).toEqual(Array(3).fill(identity));
  const [ofOrderTwo, ofOrderFour] = [
    { x: 0n, y: field.q - 1n },
    { x: field.q, y: 0n },
  ];
  for (const point of [ofOrderTwo, ofOrderFour, add(ofOrderTwo, generatorOf(description))]) {
    expect(() => curve.multiply(1n, inPairs(field, point))).toThrow(refusal('INVALID_PUBLIC_KEY', /subgroup/));
  }
});

test('GLS254 refuses the identity, and points of even order', () => {
  const { curve, description, field, add } = GLS254;
  for (const k of [0n, curve.n]) expect(() => curve.multiply(k)).toThrow(refusal('IDENTITY', /multiple of n/));
  let rootOfB = description.params.b;
  for (let i = 0; i < 126; i++) rootOfB = field.mul(rootOfB, rootOfB);
  const ofOrderTwo = { x: 0n, y: rootOfB };
  for (const point of [ofOrderTwo, add(ofOrderTwo, generatorOf(description))]) {
    expect(() => curve.multiply(1n, inPairs(field, point))).toThrow(refusal('INVALID_PUBLIC_KEY', /subgroup/));
  }
});

test.each(ON_EACH_KERNEL)('$title: every method agrees with double-and-add', ({ title, spec, description, stored }) => {
  const instance = curveInstance({ wasm: loadModule(spec.name) }, description);
  const { call, io, numberBytes } = instance;
  const { n } = description.params;
  function run(work, ...scalars) {
    scalars.forEach((k, i) => instance.writeNumber(io + (2 + i) * numberBytes, k));
    work();
    return [instance.readNumber(io), instance.readNumber(io + numberBytes)];
  }
  const plain = (k) => run(() => call.double_and_add_var(io), k);
  const pass = (loop, ...scalars) => run(() => (call[loop](io, 0, 1), call.loop_store_point(io)), ...scalars);

  // Small scalars and eigenvalues leave parts of the split at 0, and make sums meet equal and opposite points.
  const random = draws(title);
  const lambda = hex(stored.lambdaPsi);
  const edges = [1n, 2n, 8n, 9n, 16n, lambda, lambda + 1n, 2n ** 64n, 2n ** 127n, n / 2n].flatMap((k) => [k, n - k]);
  const scalars = [...edges, ...stored.splits.map(({ k }) => hex(k)), ...edges.map(() => 1n + random.below(n - 1n))];
  for (const k of scalars) {
    const product = plain(k);
    expect(pass('loop_multiply_base', k), `${k} G`).toEqual(product);
    expect(pass('loop_multiply_point', k), `${k} P`).toEqual(product);
    for (const other of [0n, k, random.below(n)]) {
      expect(pass('loop_multiply_double', other, (k - other + n) % n), `${k} from ${other}`).toEqual(product);
    }
  }
});
