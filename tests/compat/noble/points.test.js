import { normalizeZ, pippenger } from '@noble/curves/abstract/curve.js';
import { ecdsa } from '@noble/curves/abstract/weierstrass.js';
import { sha3_256 } from '@noble/hashes/sha3.js';
import fc from 'fast-check';
import { inspect } from 'node:util';
import { describe, expect, test } from 'vitest';
import { toHex } from '../../support/draws.js';
import { among, mostly } from '../choices.js';
import { JUNK, calling, expectAgreement, expectSameOutcome, flag } from './agree.js';
import { CURVES } from './curves.js';

describe.each(CURVES)('$name', ({ pair, p, n, width, word, edges, keys, scalar, publicKey }) => {
  const [ours, noble] = pair;
  const affines = keys.filter(({ length }) => length > 1 + width).map((key) => noble.Point.fromBytes(key).toAffine());

  // Each gives a point of whichever class it is handed.
  const point = mostly(
    among(affines).chain(({ x, y }) =>
      among([
        (Point) => Point.fromAffine({ x, y }),
        (Point) => Point.fromBytes(Uint8Array.of(4, ...word(x), ...word(y))),
        (Point) => new Point((x * 5n) % p, (y * 5n) % p, 5n),
        (Point) => Point.fromAffine({ x, y }).double().subtract(Point.fromAffine({ x, y })),
        (Point) => Point.fromAffine({ x, y }).precompute(2),
      ]),
    ),
    [(Point) => Point.BASE, (Point) => Point.BASE.precompute(6)],
    [(Point) => Point.ZERO, (Point) => new Point(0n, 7n, 0n), (Point) => Point.fromAffine({ x: 0n, y: 0n })],
  );
  const stranger = CURVES.find((other) => other.p !== p);
  const other = mostly(point, [
    () => undefined,
    () => affines[0],
    (Point) => stranger.pair[Number(Point === noble.Point)].Point.BASE,
  ]);
  const NONE = fc.tuple();

  test.each(
    Object.entries({
      add: [fc.tuple(other), 'value error'],
      subtract: [fc.tuple(other), 'value error'],
      equals: [fc.tuple(other), 'true false error', 200],
      negate: [NONE, 'value'],
      double: [NONE, 'value'],
      multiply: [fc.tuple(scalar), 'value error', 25],
      multiplyUnsafe: [fc.tuple(scalar), 'value error', 25],
      mulAddUnsafe: [fc.tuple(scalar, other, scalar), 'value error', 25],
      precompute: [
        fc.tuple(mostly(among([undefined, 1, 2]), [0, 1.5, 1000, '4', null]), among([undefined, true, 1])),
        'value error',
      ],
      is0: [NONE, 'true false'],
      isSmallOrder: [NONE, 'true false'],
      isTorsionFree: [NONE, 'true'],
      hasEvenY: [NONE, 'true false'],
      clearCofactor: [NONE, 'value'],
      assertValidity: [NONE, 'value error'],
      toAffine: [fc.tuple(among([undefined, null, p, 1])), 'value error'],
      toBytes: [fc.tuple(flag), 'value error'],
      toHex: [fc.tuple(flag), 'value error'],
      toString: [NONE, 'value'],
    }),
  )('a point’s %s', (name, [args, kinds, count = 60]) => {
    const call = ({ Point }, make, args) =>
      make(Point)[name](...args.map((each) => (typeof each === 'function' ? each(Point) : each)));
    expectAgreement(pair, { call, cases: fc.tuple(point, args), kinds, count });
  });

  test('the ways to make a point', () => {
    const coordinate = mostly(fc.bigInt(0n, p - 1n), edges, edges, [-1n, 1, undefined]);
    const hex = mostly(
      among(keys.map(toHex)),
      ['', '0', 'zz', `0x${toHex(keys[0])}`, toHex(keys[0]).toUpperCase()],
      JUNK,
    );
    const affine = mostly(fc.record({ x: coordinate, y: coordinate }), affines, [{ x: 0n, y: 0n }], JUNK);
    expectAgreement(pair, { call: calling('Point.fromBytes'), cases: fc.tuple(publicKey) });
    expectAgreement(pair, { call: calling('Point.fromHex'), cases: fc.tuple(hex) });
    expectAgreement(pair, { call: calling('Point.fromAffine'), cases: fc.tuple(affine) });
    expectAgreement(pair, {
      call: ({ Point }, ...args) => new Point(...args),
      cases: fc.tuple(coordinate, coordinate, coordinate),
    });
    expect(expectSameOutcome(({ Point }) => Point.fromAffine(Point.BASE), pair, 'a point')).toBe('error');
  });

  test('a point off the curve can be made and read, but not used', () => {
    const offCurve = ({ Point }) => Point.fromAffine({ x: 1n, y: 2n });
    const uses = ['toAffine', 'is0', 'assertValidity', 'toBytes'].map((name) => (library) => offCurve(library)[name]());
    expect(uses.map((use) => expectSameOutcome(use, pair, use))).toEqual(['value', 'false', 'error', 'error']);
    // noble computes on, in another curve's group, which can give a secret scalar away.
    for (const use of [
      (P) => P.multiply(5n),
      (P) => P.double(),
      (P) => ours.Point.BASE.add(P),
      (P) => P.precompute(),
    ]) {
      expect(() => use(offCurve(ours))).toThrow(/not on the curve/);
    }
  });

  test('points are frozen, and a deep comparison tells them apart', () => {
    const { BASE, ZERO } = ours.Point;
    expect(BASE.double()).toBeInstanceOf(ours.Point);
    expect(BASE.double()).toEqual(BASE.multiply(2n));
    expect(BASE.double()).not.toEqual(BASE.multiply(3n));
    expect([{ ...BASE }, { ...ZERO }]).toEqual([{ ...noble.Point.BASE }, { ...noble.Point.ZERO }]);
    expect(inspect(ZERO)).toBe('{ X: 0n, Y: 1n, Z: 0n }');
    expect([ours, ours.Point, BASE, new ours.Signature(1n, 1n)].every(Object.isFrozen)).toBe(true);
  });

  test('noble’s generic code runs on the class', () => {
    const uses = [
      ({ Point }) => pippenger(Point, [Point.BASE, Point.BASE.double()], [n - 2n, 77n]),
      ({ Point }) => normalizeZ(Point, [Point.BASE.double(), Point.ZERO]),
      ({ Point }) => ecdsa(Point, sha3_256).sign(word(1n), word(2n)),
    ];
    expect(uses.map((use) => expectSameOutcome(use, pair, use))).toEqual(['value', 'value', 'value']);
  });

  test('a long run of sums reads the same in any order, with ZERO among them', () => {
    function call({ Point }) {
      const sums = [Point.BASE.multiply(n - 20n)];
      while (sums.length < 70) sums.push(sums.at(-1).add(Point.BASE));
      return [sums[40].x, sums[69].toHex(), normalizeZ(Point, sums), sums[25].add(sums[50])];
    }
    expect(expectSameOutcome(call, pair, 'a run')).toBe('value');
  });

  test('a point works inside a Proxy, as reactive stores make', () => {
    const reactive = (value) =>
      value instanceof Object && typeof value !== 'function'
        ? new Proxy(value, { get: (...args) => reactive(Reflect.get(...args)) })
        : value;
    function call({ Point }) {
      const [P, Q] = [5n, 7n].map((k) => reactive(Point.BASE.multiply(k)));
      const made = [P.add(Q), P.subtract(Q), P.double(), P.negate(), P.multiply(3n), P.mulAddUnsafe(2n, Q, 3n)];
      return [made, P.precompute().multiplyUnsafe(9n), P.equals(Q), P.is0(), P.x, { ...P }.Y, P.toHex(), String(P)];
    }
    expect(expectSameOutcome(call, pair, 'in a Proxy')).toBe('value');
  });
});
