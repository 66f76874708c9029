import fc from 'fast-check';
import * as theirs from 'tiny-secp256k1';
import { expect, test } from 'vitest';
import * as ours from '../../ts/compat/tiny-secp256k1.js';
import { secp256k1 } from '../../ts/index.js';
import { bigintToBytes, bytesToBigint, concatBytes } from '../../ts/runtime/bytes.js';
import { sample, seededKeys } from '../api/support.js';
import { mostly } from './choices.js';

const { n } = secp256k1.params;
const p = secp256k1.field.order;
const word = (value) => bigintToBytes(value, 32);
const junk = [
  undefined,
  null,
  'ab'.repeat(16),
  new Array(32).fill(1),
  new ArrayBuffer(32),
  new Uint16Array(32),
  new Uint8Array(31),
];

// Few enough values that they often meet their own negatives.
const values = [1n, 2n, ...seededKeys(secp256k1, 2).map(({ value }) => value)].flatMap((value) => [value, n - value]);
const secrets = values.map(word);
const edges = [0n, 5n, n >> 1n, n, n + 1n, p - n, p - 1n, p, p + 1n, 2n ** 256n - 1n].map(word);
const points = secrets.flatMap((d) => [true, false].map((compressed) => theirs.pointFromScalar(d, compressed)));
const oddPoints = [
  ...points.slice(0, 6).flatMap((point) => [0, 3, 4, 5, 6, 7].map((prefix) => point.with(0, prefix))),
  ...edges.flatMap((x) => [x, concatBytes([2], x), concatBytes([4], x, x)]),
];

const random = fc.uint8Array({ minLength: 32, maxLength: 32 });
const scalar = mostly(
  fc.oneof(fc.constantFrom(...secrets), random.map(Buffer.from), fc.constantFrom(...secrets)),
  edges,
  junk,
);
const point = mostly(fc.constantFrom(...points), oddPoints, oddPoints, junk);
const xOnly = mostly(fc.constantFrom(...points.map((bytes) => bytes.slice(1, 33))), edges, points, junk);
const flag = fc.constantFrom(undefined, true, false, 1, 0, null);
const extra = fc.oneof(fc.constant(undefined), scalar);

/** A signature with its hash and key, which `spoil` may make high, wrong or malformed. */
function signed(sign, publicKeyOf, strangers) {
  const changes = [
    (signature) => concatBytes(signature.subarray(0, 32), word(n - bytesToBigint(signature.subarray(32)))),
    (signature) => signature.with(40, signature[40] ^ 1),
    (signature) => signature.subarray(1),
    ...edges.flatMap((edge) =>
      [0, 32].map((at) => (signature) => concatBytes(signature).map((byte, i) => edge[i - at] ?? byte)),
    ),
    (signature) => concatBytes(word(2n), signature.subarray(32)),
  ];
  const change = mostly(
    fc.constant((signature) => signature),
    changes.slice(0, 3),
    changes.slice(-1),
    changes,
    changes,
  );
  const hash = mostly(random, edges);
  return fc
    .tuple(hash, fc.constantFrom(...secrets), change, fc.oneof(fc.constant(), fc.constant(), strangers))
    .map(([h, d, spoil, stranger]) => [h, stranger ?? publicKeyOf(d), spoil(sign(h, d))]);
}
const ecdsa = signed(theirs.sign, theirs.pointFromScalar, point);
const tweakCheck = fc
  .tuple(xOnly, scalar, fc.option(xOnly, { freq: 2 }), fc.constantFrom(undefined, 0, 1, 2, true))
  .map(([x, tweak, result, parity]) => [
    x,
    tweak,
    result ?? outcome(theirs.xOnlyPointAddTweak, [x, tweak])?.xOnlyPubkey ?? x,
    parity,
  ]);
const recoveryId = mostly(fc.nat(3), [-1, 4, 0.5, '1', undefined]);

/** For each function, its arguments and the kinds of outcome that they must reach. */
const CALLS = {
  __initializeContext: [fc.tuple(), 'undefined'],
  isPoint: [fc.tuple(point), 'false true'],
  isPointCompressed: [fc.tuple(point), 'false true'],
  isXOnlyPoint: [fc.tuple(xOnly), 'false true'],
  isPrivate: [fc.tuple(scalar), 'false true'],
  pointAdd: [fc.tuple(point, point, flag), 'error null value'],
  pointAddScalar: [fc.tuple(point, scalar, flag), 'error null value'],
  pointMultiply: [fc.tuple(point, scalar, flag), 'error null value'],
  pointCompress: [fc.tuple(point, flag), 'error value'],
  pointFromScalar: [fc.tuple(scalar, flag), 'error value'],
  xOnlyPointFromScalar: [fc.tuple(scalar), 'error value'],
  xOnlyPointFromPoint: [fc.tuple(point), 'error value'],
  xOnlyPointAddTweak: [fc.tuple(xOnly, scalar), 'error null value'],
  xOnlyPointAddTweakCheck: [tweakCheck, 'error false true'],
  privateAdd: [fc.tuple(scalar, scalar), 'error null value'],
  privateSub: [fc.tuple(scalar, scalar), 'error null value'],
  privateNegate: [fc.tuple(scalar), 'error value'],
  sign: [fc.tuple(scalar, scalar, extra), 'error value'],
  signRecoverable: [fc.tuple(scalar, scalar, extra), 'error value'],
  signSchnorr: [fc.tuple(scalar, scalar, extra), 'error value'],
  verify: [fc.tuple(ecdsa, flag).map(([rest, strict]) => [...rest, strict]), 'error false true'],
  verifySchnorr: [signed(theirs.signSchnorr, theirs.xOnlyPointFromScalar, xOnly), 'error false true'],
  recover: [
    fc.tuple(ecdsa, recoveryId, flag).map(([[h, , signature], ...rest]) => [h, signature, ...rest]),
    'error value',
  ],
};

function outcome(call, args) {
  try {
    return call(...args);
  } catch (error) {
    return String(error);
  }
}

const kindOf = (result) => (typeof result === 'string' ? 'error' : result instanceof Object ? 'value' : String(result));

test('it has every function of tiny-secp256k1, and no other', () => {
  expect(Object.keys(ours).sort()).toEqual(Object.keys(theirs).sort());
  expect(Object.keys(CALLS).sort()).toEqual(Object.keys(theirs).sort());
});

test.each(Object.entries(CALLS))('%s gives the same results, nulls and throws', (name, [args, kinds]) => {
  const cases = sample(fc.noBias(args), name === 'pointMultiply' ? 500 : 250);
  const expected = cases.map((each) => outcome(theirs[name], each));
  cases.forEach((each, i) => expect(outcome(ours[name], each), fc.stringify(each)).toStrictEqual(expected[i]));
  expect(expected.map(kindOf)).toEqual(expect.arrayContaining(kinds.split(' ')));
});

test('recover gives null where the key would be the identity', () => {
  // With R = G and s = h, s·R − h·G vanishes.
  const args = [word(7n), concatBytes(word(secp256k1.params.gx), word(7n)), 0];
  expect([ours.recover(...args), theirs.recover(...args)]).toEqual([null, null]);
});
