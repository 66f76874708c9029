import { describe, expect, test } from 'vitest';
import { getCurve } from '../../ts/index.js';
import { KERNELS } from '../support/kernels.js';
import { fromHex, scalarBytes, toHex } from '../support/draws.js';

export const scalar = (curve, digits) => scalarBytes(curve, BigInt(`0x${digits}`));

export const compact = (curve, { r, s }) => Uint8Array.of(...scalar(curve, r), ...scalar(curve, s));

/** One test for each curve of a file on each kernel. `count` guards against a file that has lost cases. */
export function eachCase(title, cases, count, check, curveNamed = getCurve) {
  describe(title, () => {
    test(`has ${count} cases`, () => expect(cases).toHaveLength(count));
    const rows = [...new Set(cases.map(({ curve }) => curve))].flatMap((name) => KERNELS.map((on) => [name, on]));
    test.each(rows)('%s on %s', (name, kernel) => {
      const curve = curveNamed(name).using(kernel);
      for (const vector of cases) if (vector.curve === name) check(curve, vector);
    });
  });
}

/** Both encodings of the public key are right, and the compressed one decodes to the other. */
export function expectKeyPair(curve, d, q) {
  expect(toHex(curve.getPublicKey(scalar(curve, d), false))).toBe(q);
  expect(toHex(curve.Point.fromBytes(curve.getPublicKey(scalar(curve, d))).toBytes(false))).toBe(q);
}

/** From both sides. In one-pass MQV, V's static key stands in for its ephemeral one. */
export function expectMqv(curve, { dsU, qsU, deU, qeU, dsV, qsV, deV = dsV, qeV = qsV, z }) {
  const shared = (staticSecret, ephemeralSecret, peerStatic, peerEphemeral) =>
    curve.mqv({
      staticSecret: scalar(curve, staticSecret),
      ephemeralSecret: scalar(curve, ephemeralSecret),
      peerStatic: fromHex(peerStatic),
      peerEphemeral: fromHex(peerEphemeral),
    });
  expect(toHex(shared(dsU, deU, qsV, qeV))).toBe(z);
  expect(toHex(shared(dsV, deV, qsU, qeU))).toBe(z);
}
