// Every scalar, by every method of the library.
import { describe, expect, test } from 'vitest';
import { scalarBytes, toInteger } from '../support/draws.js';
import { kernelsOf } from '../support/kernels.js';
import { TINY, WINDOWED, smallCurve, upTo } from '../support/small-curves.js';
import { expectEveryMultiple, expectNone, expectVerdicts } from './checks.js';
import {
  encodePoint,
  everyCase,
  expectBatchVerdicts,
  signaturesComputing,
  sweepUnderEveryKey,
  sweepingCases,
} from './checks.js';

function sharedByMqv(curve, multiples, [staticSecret, ephemeralSecret, peerStatic, peerEphemeral]) {
  try {
    const keys = {
      staticSecret: scalarBytes(curve, staticSecret),
      ephemeralSecret: scalarBytes(curve, ephemeralSecret),
      peerStatic: encodePoint(curve, multiples[peerStatic]),
      peerEphemeral: encodePoint(curve, multiples[peerEphemeral]),
    };
    return toInteger(curve.mqv(keys));
  } catch (error) {
    if (error.code !== 'IDENTITY') throw error;
    return undefined;
  }
}

describe.each(Object.keys({ ...TINY, ...WINDOWED }))('%s', (name) => {
  const { curve: found, multiples } = smallCurve(name);
  const { n, h } = found.params;

  describe.each(kernelsOf(found))('on %s', (kernel) => {
    const curve = found.using(kernel);

    test('one point', () => {
      expectEveryMultiple(curve, multiples, name in TINY ? upTo(n, 1n) : [n / 3n]);
    });

    test("verify's two points", () => {
      const d = n / 3n;
      const cases = name in TINY ? everyCase(n, d) : sweepingCases(n, () => d);
      expectVerdicts(curve, signaturesComputing(curve, multiples, cases));
      expectBatchVerdicts(curve, sweepUnderEveryKey(curve, multiples));
    });

    test('MQV, where one static key on each side gives the identity', () => {
      const half = 1n << BigInt(Math.ceil(n.toString(2).length / 2));
      const implicit = (fixed, ephemeral) => ephemeral + ((multiples[ephemeral].x % half) + half) * fixed;
      const parties = upTo(n, 1n).flatMap((k) => [
        [k, 2n, 3n, 5n],
        [3n, 5n, k, 2n],
      ]);
      const shared = ([a, b, c, d]) => multiples[(h * implicit(a, b) * implicit(c, d)) % n]?.x;
      expect(parties.map(shared)).toContain(undefined);
      expectNone(parties, (keys) => sharedByMqv(curve, multiples, keys) !== shared(keys));
    });
  });
});
