// BIP-340, Ed25519 and X25519 under the switch, against the same copy of noble alone.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { among, mostly } from '../compat/choices.js';
import { JUNK, bytesOf, calling, wrongLengths } from '../compat/noble/agree.js';
import { CURVES } from '../compat/noble/curves.js';
import {
  L,
  ODD_ENCODINGS,
  P,
  SMALL_ORDER,
  fromLittleEndian,
  joined,
  littleEndian,
  signWithTorsion,
} from '../schemes/model.js';
import { flag, message, optionsOf, spelt, spoiled } from './inputs.js';
import { entered, expectSame, expectSameOnAll, pointClassOf } from './pair.js';

const extremes = [0, 255].map((byte) => new Uint8Array(32).fill(byte));
const anyBytes = spelt(mostly(bytesOf(32), extremes, wrongLengths(32), JUNK));
const { word, edges, scalars, scalar, secretKey, seed } = CURVES[0];

/** Honest signatures with their message and key, of which some have a bit flipped. */
const claimsOf = (scheme, auxRand) =>
  fc
    .tuple(bytesOf(0, 70), among(scalars.map(word)), mostly(fc.constant(-1), [0, 31], [32, 63]))
    .chain(([text, secret, flipped]) => {
      const signature = scheme.sign(text, secret, auxRand).map((byte, i) => (i === flipped ? byte ^ 1 : byte));
      return fc.tuple(...[signature, text, scheme.getPublicKey(secret)].map((each) => spelt(fc.constant(each))));
    });

const oddSignatures = among([...wrongLengths(64), ...JUNK, ...edges.map((edge) => joined(word(edge), word(edge)))]);

export function describeSchemes({ pair: files }, count) {
  function agreeOn(name, calls, heavyCalls) {
    const pair = files.map((each) => each[name]);
    const present = Object.entries(calls).filter(([path, { call }]) => call ?? path in pair[1]);
    test.each(present)('%s', (path, test) => expectSameOnAll(pair, { call: calling(path), count, ...test }));
    test.each(Object.entries(heavyCalls))('a usual call reaches %s', (heavy, call) => {
      entered.clear();
      call(pair[0], word(5n), pair[1].getPublicKey(word(5n)));
      expect(entered).toContain(heavy);
    });
    return pair;
  }

  const signingCalls = {
    expand_secret: (scheme, secret) => scheme.getPublicKey(secret),
    finish_signing: (scheme, secret) => scheme.sign(secret, secret),
    verify_claim_var: (scheme, secret, key) => scheme.verify(scheme.sign(secret, secret), secret, key),
  };

  describe('schnorr', () => {
    const lift = ({ utils }, x) => {
      const point = utils.lift_x(x);
      return [point.toAffine(), files.some(({ secp256k1 }) => point instanceof pointClassOf(secp256k1))];
    };
    const calls = {
      keygen: { cases: fc.tuple(mostly(seed, [undefined])) },
      getPublicKey: { cases: fc.tuple(spelt(secretKey)) },
      sign: { cases: fc.tuple(message, spelt(secretKey), mostly(anyBytes, [undefined], [undefined])) },
      verify: {
        cases: spoiled(claimsOf(library.schnorr, extremes[0]), [
          oddSignatures,
          message,
          mostly(anyBytes, edges.map(word)),
        ]),
        kinds: 'true false error',
        count: 2 * count,
      },
      lift_x: { call: lift, cases: fc.tuple(scalar) },
    };
    agreeOn('schnorr', calls, signingCalls);
  });

  describe('ed25519', () => {
    const context = among([undefined, new Uint8Array(0), Uint8Array.of(1)]);
    const calls = {
      keygen: { cases: fc.tuple(anyBytes) },
      getPublicKey: { cases: fc.tuple(anyBytes) },
      sign: { cases: fc.tuple(message, anyBytes, optionsOf({ context })) },
      verify: {
        cases: fc
          .tuple(spoiled(claimsOf(library.ed25519), [oddSignatures, message, anyBytes]), optionsOf({ zip215: flag }))
          .map(([claim, options]) => [...claim, options]),
        kinds: 'true false error',
        count: 2 * count,
      },
    };
    const pair = agreeOn('ed25519', calls, signingCalls);

    test.each([undefined, {}, { zip215: false }])('small, mixed and unreduced points, with %j', (options) => {
      const text = Uint8Array.of(1);
      const torsion = SMALL_ORDER.flatMap((T) => [
        signWithTorsion(text, [0n, T], [7n, T]),
        signWithTorsion(text, [5n, T], [7n, T]),
        signWithTorsion(text, [5n, T], [0n, T]),
      ]);
      const [, { signature, publicKey }] = torsion;
      const claims = [
        ...torsion,
        {
          signature: joined(signature.subarray(0, 32), littleEndian(fromLittleEndian(signature.subarray(32)) + L)),
          publicKey,
        },
        ...ODD_ENCODINGS.map((odd) => ({ signature: joined(odd, extremes[0]), publicKey: odd })),
        ...ODD_ENCODINGS.map((odd) => ({ signature: joined(odd, extremes[0]), publicKey })),
      ];
      const verdicts = claims.map((claim, i) =>
        expectSame((scheme) => scheme.verify(claim.signature, text, claim.publicKey, options), pair, `claim ${i}`),
      );
      expect(new Set(verdicts)).toEqual(new Set(['true', 'false']));
    });
  });

  describe('x25519', () => {
    const oddPeers = [0n, 1n, P - 1n, P, P + 1n, P + 9n, 9n + 2n ** 255n, P - 2n].map((u) => littleEndian(u));
    const shared = { cases: fc.tuple(anyBytes, fc.oneof(anyBytes, anyBytes, among(oddPeers))) };
    const calls = {
      keygen: { cases: fc.tuple(anyBytes) },
      getPublicKey: { cases: fc.tuple(anyBytes) },
      scalarMultBase: { cases: fc.tuple(anyBytes) },
      getSharedSecret: shared,
      scalarMult: shared,
    };
    const pair = agreeOn('x25519', calls, {
      derive_u: (scheme, secret) => scheme.getPublicKey(secret),
      agree_u: (scheme, secret, key) => scheme.getSharedSecret(secret, key),
    });

    test('small and unreduced peers and secrets', () => {
      for (const odd of [...oddPeers, ...extremes]) {
        expectSame((scheme) => scheme.scalarMult(word(5n), odd), pair);
        expectSame((scheme) => scheme.scalarMult(odd, scheme.GuBytes), pair);
        expectSame((scheme) => scheme.getPublicKey(odd), pair);
      }
    });
  });
}
