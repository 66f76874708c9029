import { normalizeZ, pippenger } from '@noble/curves/abstract/curve.js';
import { createOPRF } from '@noble/curves/abstract/oprf.js';
import * as theirEdwards from '@noble/curves/ed25519.js';
import * as theirNist from '@noble/curves/nist.js';
import * as theirSecp256k1 from '@noble/curves/secp256k1.js';
import { sha512 } from '@noble/hashes/sha2.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as ourEdwards from '../../../ts/compat/noble/ed25519.js';
import * as ourNist from '../../../ts/compat/noble/nist.js';
import * as ourSecp256k1 from '../../../ts/compat/noble/secp256k1.js';
import { L, P, SMALL_ORDER } from '../../schemes/model.js';
import { among, mostly } from '../choices.js';
import { JUNK, calling, expectAgreement, expectSameOutcome, flag } from './agree.js';
import { GROUPS, asHex, callingOnPoint, hashArguments, scalar, uniformBytes } from './groups.js';

const SIDES = [
  { ...ourEdwards, ...ourNist, ...ourSecp256k1 },
  { ...theirEdwards, ...theirNist, ...theirSecp256k1 },
];
const pairOf = (name) => SIDES.map((side) => side[name]);

describe.each(Object.entries(GROUPS))('%s', (name, { point, encoding }) => {
  const pair = pairOf(name);
  const stranger = (Point) => SIDES[pair.findIndex((each) => each.Point === Point)].p256.Point.BASE;
  const other = fc.tuple(mostly(point, [() => undefined, stranger]));
  const NONE = fc.tuple();

  test.each(
    Object.entries({
      add: [other, 'value error'],
      subtract: [other, 'value error'],
      equals: [other, 'true false error', 200],
      negate: [NONE, 'value'],
      double: [NONE, 'value'],
      multiply: [fc.tuple(scalar), 'value error', 40],
      multiplyUnsafe: [fc.tuple(scalar), 'value error', 40],
      precompute: [fc.tuple(among([undefined, 1, 0])), 'value error'],
      is0: [NONE, 'true false'],
      isSmallOrder: [NONE, 'true false'],
      isTorsionFree: [NONE, 'true'],
      clearCofactor: [NONE, 'value'],
      assertValidity: [NONE, 'value error'],
      toAffine: [NONE, 'value'],
      toBytes: [NONE, 'value'],
      toString: [NONE, 'value'],
    }),
  )('a point’s %s', (method, [args, kinds, count = 60]) => {
    const call = ({ Point }, make, args) => callingOnPoint(Point, method, make, args);
    expectAgreement(pair, { call, cases: fc.tuple(point, args), kinds, count });
  });

  test('the ways to make a point', () => {
    const coordinate = mostly(fc.bigInt(0n, P - 1n), [0n, 1n], [P, -1n, 1, undefined]);
    const affine = mostly(
      fc.record({ x: coordinate, y: coordinate }),
      SMALL_ORDER.map((T) => T.toAffine()),
      JUNK,
    );
    expectAgreement(pair, { call: calling('Point.fromBytes'), cases: fc.tuple(encoding, flag), count: 300 });
    expectAgreement(pair, { call: calling('Point.fromHex'), cases: fc.tuple(asHex(encoding), flag) });
    expectAgreement(pair, { call: ({ Point }, given) => Point.fromAffine(given).toAffine(), cases: fc.tuple(affine) });
  });

  test('a deep comparison tells points apart, and they work inside a Proxy', () => {
    const { BASE } = pair[0].Point;
    expect(BASE.double()).toEqual(BASE.multiply(2n));
    expect(BASE.double()).not.toEqual(BASE.multiply(3n));
    const proxy = new Proxy(BASE.double(), {});
    expect([proxy.add(proxy).toHex(), proxy.is0(), proxy.x]).toEqual([
      BASE.multiply(4n).toHex(),
      false,
      BASE.double().x,
    ]);
  });
});

test('a point of Ed25519 from its four coordinates', () => {
  const { x, y } = SIDES[1].ed25519.Point.BASE;
  const made = (t) => (library) => new library.Point((3n * x) % P, (3n * y) % P, 3n, (t * x * y) % P);
  const uses = [(library) => made(3n)(library).double(), (library) => made(4n)(library).assertValidity()];
  expect(uses.map((use) => expectSameOutcome(use, pairOf('ed25519'), use))).toEqual(['value', 'error']);
});

test('a point of Ed25519 that is no double stands for no element', () => {
  const kinds = SMALL_ORDER.map((T, i) => {
    const affine = T.add(SIDES[1].ed25519.Point.BASE).toAffine();
    return expectSameOutcome(({ Point }) => Point.fromAffine(affine).assertValidity(), pairOf('ristretto255'), i);
  });
  expect(kinds.filter((kind) => kind === 'error')).toHaveLength(4);
});

test('noble’s generic code runs on the classes', () => {
  const uses = [
    ({ ed25519: { Point } }) => pippenger(Point, [Point.BASE, Point.BASE.double()], [L - 2n, 77n]),
    ({ ed25519: { Point } }) => normalizeZ(Point, [Point.BASE.double(), Point.ZERO, Point.BASE.negate()]),
    ({ ristretto255: { Point }, ristretto255_hasher: { hashToCurve, hashToScalar } }) => {
      const { oprf } = createOPRF({
        name: 'ristretto255-SHA512',
        Point,
        hash: sha512,
        hashToGroup: hashToCurve,
        hashToScalar,
      });
      const [{ secretKey }, input] = [oprf.deriveKeyPair(new Uint8Array(32), Uint8Array.of(1)), Uint8Array.of(2)];
      const { blind, blinded } = oprf.blind(input);
      return oprf.finalize(input, blind, oprf.blindEvaluate(secretKey, blinded));
    },
  ];
  expect(uses.map((use) => expectSameOutcome(use, SIDES, use))).toEqual(['value', 'value', 'value']);
});

describe.each(Object.keys(SIDES[0]).filter((name) => name.endsWith('_hasher')))('%s', (name) => {
  const pair = pairOf(name);
  const { Fp } = pair[1].Point;
  // Where Z·u² = −1, or u = 0, the simplified map divides by 0.
  const z = { p256: 10n, p384: 12n, p521: 4n, secp256k1: 11n }[name.slice(0, -7)];
  const exceptional = [0n, 1n, Fp.ORDER - 1n, ...(z ? [Fp.sqrt(Fp.inv(z))] : [])];
  const calls = {
    hashToCurve: hashArguments,
    encodeToCurve: hashArguments,
    hashToScalar: hashArguments,
    deriveToCurve: fc.tuple(uniformBytes),
    mapToCurve: fc.tuple(fc.oneof(fc.bigInt(0n, Fp.ORDER - 1n), among([...exceptional, 5, undefined]))),
  };

  test.each(Object.keys(calls).filter((call) => call in pair[1]))('%s', (call) => {
    expectAgreement(pair, { call: calling(call), cases: calls[call], count: 50 });
  });

  if (!pair[1].mapToCurve) return;
  test('the map’s exceptional elements', () => {
    for (const u of exceptional) expect(expectSameOutcome(({ mapToCurve }) => mapToCurve(u), pair, u)).toBe('value');
  });
});
