// Ed25519's points, ristretto255 and the hashers under the switch, against the same copy of noble alone.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { calling } from '../compat/noble/agree.js';
import { GROUPS, asHex, callingOnPoint, hashArguments, scalar, uniformBytes } from '../compat/noble/groups.js';
import { flag } from './inputs.js';
import { entered, expectSameOnAll, pointClassOf } from './pair.js';

function expectEntered(name, call) {
  entered.clear();
  call();
  expect(entered).toContain(name);
}

export function describeGroups({ pair: files }, count) {
  const CLASSES = {
    ed25519: ({ ed25519 }) => pointClassOf(ed25519),
    ristretto255: ({ ristretto255, RistrettoPoint }) => ristretto255?.Point ?? RistrettoPoint,
  };

  describe.each(Object.entries(GROUPS))('the points of %s', (name, { point, encoding }) => {
    const pair = files.map((each) => ({ Point: CLASSES[name](each) }));
    const [{ Point }] = pair;
    const methods = {
      multiply: [fc.tuple(fc.oneof(scalar, scalar, fc.constant(0n))), 'value error'],
      multiplyUnsafe: [fc.oneof(fc.tuple(scalar), fc.tuple(scalar, point)), 'value error'],
      isTorsionFree: [fc.tuple(), 'true'],
      toAffine: [fc.tuple(), 'value'],
      toHex: [fc.tuple(), 'value'],
    };
    const statics = {
      fromBytes: fc.tuple(encoding, flag),
      fromHex: fc.tuple(fc.oneof(encoding, asHex(encoding)), flag),
      hashToCurve: fc.tuple(uniformBytes),
    };

    test.each(Object.entries(methods).filter(([method]) => method in Point.BASE))('%s', (method, [args, kinds]) => {
      const call = (library, make, args) => callingOnPoint(library.Point, method, make, args);
      expectSameOnAll(pair, { call, cases: fc.tuple(point, args), kinds, count });
    });

    test.each(Object.entries(statics).filter(([method]) => method in Point))('%s', (method, cases) => {
      const call = (library, ...args) => library.Point[method](...args);
      expectSameOnAll(pair, { call, cases, count: 2 * count });
    });

    test('the usual calls reach the library', () => {
      const hex = pair[1].Point.BASE.multiply(9n).toHex();
      expectEntered(name === 'ed25519' ? 'decode_edwards_var' : 'decode_ristretto', () => Point.fromHex(hex));
      expectEntered('multiply_by', () => Point.fromHex(hex).multiply(77n));
      expectEntered(name === 'ed25519' ? 'vector_invert_var' : 'encode_ristretto', () =>
        Point.BASE.add(Point.fromHex(hex)).toHex(),
      );
    });
  });

  const hashers = Object.keys(files[1]).filter((name) => name.endsWith('_hasher') && !/^secp\d+r1/.test(name));
  for (const name of hashers) {
    const sample = (hasher) => hasher.hashToCurve(Uint8Array.of(1), { DST: 'tag' });
    const pair = files.map((each) => ({ ...each[name], Point: sample(each[name]).constructor }));
    const calls = {
      hashToCurve: hashArguments,
      encodeToCurve: hashArguments,
      hashToScalar: hashArguments,
      deriveToCurve: fc.tuple(uniformBytes),
    };

    describe(name, () => {
      test.each(Object.entries(calls).filter(([call]) => call in pair[1]))('%s', (call, cases) => {
        expectSameOnAll(pair, { call: calling(call), cases, count: Math.ceil(count / 2), kinds: 'value' });
      });
      test('a usual call reaches the library', () => expectEntered('finish_expansion', () => sample(pair[0])));
    });
  }
}
