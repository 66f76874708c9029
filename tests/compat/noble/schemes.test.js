import * as theirEdwards from '@noble/curves/ed25519.js';
import { schnorr as theirSchnorr } from '@noble/curves/secp256k1.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ed25519, x25519 } from '../../../ts/compat/noble/ed25519.js';
import { schnorr } from '../../../ts/compat/noble/secp256k1.js';
import {
  L,
  ODD_ENCODINGS,
  P,
  SMALL_ORDER,
  fromLittleEndian,
  joined,
  littleEndian,
  signWithTorsion,
} from '../../schemes/model.js';
import { among, mostly } from '../choices.js';
import { JUNK, bytesOf, calling, expectAgreement, expectSameOutcome, flag, optionsOf, wrongLengths } from './agree.js';
import { CURVES } from './curves.js';

// The long one passes through the module in two parts.
const message = mostly(bytesOf(0, 200), [new Uint8Array(40_000).fill(1)], JUNK);
const extremes = [0, 255].map((byte) => new Uint8Array(32).fill(byte));
const givenBytes = mostly(bytesOf(32), extremes, wrongLengths(32), JUNK.slice(1));
const anyBytes = mostly(givenBytes, [undefined]);

const agreeOn = (pair, calls) =>
  test.each(Object.entries(calls))('%s', (path, test) =>
    expectAgreement(pair, { call: calling(path), count: 100, ...test }),
  );

/** Signatures with their message and key, of which some have one of the three replaced. */
function claims(honest, signatures, keys) {
  const replacing = (index, values) => fc.tuple(honest, values).map(([args, value]) => args.with(index, value));
  const flipped = fc
    .tuple(honest, fc.nat(63))
    .map(([[signature, ...rest], i]) => [signature.with(i, signature[i] ^ 128), ...rest]);
  return fc.oneof(honest, honest, flipped, replacing(0, signatures), replacing(1, message), replacing(2, keys));
}

describe('schnorr', () => {
  const pair = [schnorr, theirSchnorr];
  const { word, scalars, edges, keys, scalar, secretKey, seed } = CURVES[0];
  const honest = fc
    .tuple(bytesOf(0, 70), among(scalars.map(word)))
    .map(([text, secret]) => [schnorr.sign(text, secret, extremes[0]), text, schnorr.getPublicKey(secret)]);
  const signatures = mostly(
    fc.tuple(among(edges), among(edges)).map((halves) => joined(...halves.map(word))),
    wrongLengths(64),
    JUNK,
  );
  const tag = mostly(fc.string(), ['TapTweak', '\0\x7f', 'é', '😀'], JUNK);

  agreeOn(pair, {
    keygen: { cases: fc.tuple(seed) },
    'utils.randomSecretKey': { cases: fc.tuple(seed) },
    getPublicKey: { cases: fc.tuple(secretKey) },
    sign: { cases: fc.tuple(message, secretKey, givenBytes) },
    verify: {
      cases: claims(honest, signatures, among([...edges.map(word), ...keys, ...JUNK])),
      kinds: 'true false error',
    },
    'utils.lift_x': { cases: fc.tuple(scalar) },
    'utils.taggedHash': {
      cases: fc.tuple(tag, fc.array(message, { maxLength: 3 })).map(([name, parts]) => [name, ...parts]),
    },
    'utils.pointToBytes': {
      call: ({ Point, utils }, k) => utils.pointToBytes(Point.BASE.multiplyUnsafe(k)),
      cases: fc.tuple(among([0n, ...scalars])),
      count: 30,
    },
  });

  test('signing is randomised by default', () => {
    const { secretKey, publicKey } = schnorr.keygen();
    const signatures = [1, 2].map(() => schnorr.sign(publicKey, secretKey));
    expect(signatures[0]).not.toEqual(signatures[1]);
    expect(signatures.map((each) => theirSchnorr.verify(each, publicKey, publicKey))).toEqual([true, true]);
  });
});

describe('ed25519', () => {
  const pair = [ed25519, theirEdwards.ed25519];
  const context = mostly(among([undefined, new Uint8Array(0)]), [Uint8Array.of(1), '', null]);
  const honest = fc
    .tuple(bytesOf(0, 70), bytesOf(32))
    .map(([text, secret]) => [ed25519.sign(text, secret), text, ed25519.getPublicKey(secret)]);
  const text = Uint8Array.of(1);
  const withTorsion = SMALL_ORDER.flatMap((T) => [0n, 5n].map((a) => signWithTorsion(text, [a, T], [7n, T])));
  const oddKeys = [...ODD_ENCODINGS, ...withTorsion.map(({ publicKey }) => publicKey)];
  const publicKey = fc.oneof(
    honest.map((claim) => claim[2]),
    anyBytes,
  );

  agreeOn(pair, {
    keygen: { cases: fc.tuple(givenBytes) },
    'utils.randomSecretKey': { cases: fc.tuple(givenBytes) },
    'utils.isValidSecretKey': { cases: fc.tuple(anyBytes), kinds: 'true false' },
    'utils.isValidPublicKey': { cases: fc.tuple(publicKey, flag), kinds: 'true false error' },
    'utils.getExtendedPublicKey': {
      call({ utils }, secret) {
        const key = utils.getExtendedPublicKey(secret);
        return [key.head.slice(), key.head.fill(0), key.prefix, key.scalar, key.point, key.pointBytes];
      },
      cases: fc.tuple(anyBytes),
    },
    'utils.toMontgomery': { cases: fc.tuple(publicKey) },
    'utils.toMontgomerySecret': { cases: fc.tuple(anyBytes) },
    getPublicKey: { cases: fc.tuple(anyBytes) },
    sign: { cases: fc.tuple(message, anyBytes, optionsOf({ context })) },
    verify: {
      cases: fc
        .tuple(
          claims(honest, mostly(bytesOf(64), wrongLengths(64), JUNK), publicKey),
          optionsOf({ context, zip215: flag }),
        )
        .map(([claim, options]) => [...claim, options]),
      kinds: 'true false error',
      count: 200,
    },
  });

  test.each([undefined, true, false])('small, mixed and unreduced points, with zip215: %s', (zip215) => {
    const [small] = withTorsion;
    const unreducedS = littleEndian(fromLittleEndian(small.signature.subarray(32)) + L);
    const items = [
      ...withTorsion,
      ...ODD_ENCODINGS.flatMap((encoding) => [
        { ...small, publicKey: encoding },
        { ...small, signature: joined(encoding, littleEndian(0n)) },
      ]),
      { ...small, signature: joined(small.signature.subarray(0, 32), unreducedS) },
    ];
    const verdicts = items.map(({ signature, publicKey }, i) =>
      expectSameOutcome(
        ({ verify }) => verify(signature, text, publicKey, zip215 === undefined ? undefined : { zip215 }),
        pair,
        i,
      ),
    );
    expect(verdicts.slice(0, 2)).toEqual([String(zip215 ?? true), 'true']);
    oddKeys.forEach((key, i) => expectSameOutcome(({ utils }) => utils.isValidPublicKey(key, zip215), pair, i));
  });

  test('toMontgomery takes a point of any order but 1', () => {
    const kinds = oddKeys.map((key, i) => expectSameOutcome(({ utils }) => utils.toMontgomery(key), pair, i));
    expect(kinds.slice(-16).filter((kind) => kind === 'error')).toHaveLength(1);
  });
});

describe('x25519', () => {
  const pair = [x25519, theirEdwards.x25519];
  const smallOrder = SMALL_ORDER.filter((T) => !T.is0()).map((T) =>
    theirEdwards.ed25519.utils.toMontgomery(T.toBytes()),
  );
  const edges = [...smallOrder.map(fromLittleEndian), P - 1n, P, P + 1n, P + 9n].flatMap((u) => [u, u + 2n ** 255n]);
  const agreement = { cases: fc.tuple(anyBytes, fc.oneof(anyBytes, among(edges.map(littleEndian)))) };

  agreeOn(pair, {
    keygen: { cases: fc.tuple(givenBytes) },
    'utils.randomSecretKey': { cases: fc.tuple(givenBytes) },
    getPublicKey: { cases: fc.tuple(anyBytes) },
    scalarMultBase: { cases: fc.tuple(anyBytes) },
    getSharedSecret: agreement,
    scalarMult: agreement,
  });
});
