// Mutated points and signatures give the answer of an independent decoder, or false, or a FieldcurveError.
import { ECDH, createPublicKey, verify as nodeVerify } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { FieldcurveError, getCurve } from '../../ts/index.js';
import { bytesToBigint } from '../../ts/runtime/bytes.js';
import { naiveCurve } from '../support/naive.js';
import { seededKeys, text } from './support.js';

const RUNS = { seed: 4, numRuns: process.env.SOAK ? 5000 : 120 };

const edit = fc.tuple(fc.constantFrom('flip', 'set', 'insert', 'remove', 'cut'), fc.nat(), fc.nat(255));
const mutated = (originals) =>
  fc.tuple(fc.constantFrom(...originals), fc.array(edit, { maxLength: 2 })).map(([original, edits]) => {
    const bytes = [...original];
    for (const [kind, place, value] of edits) {
      const at = place % (bytes.length || 1);
      if (kind === 'flip') bytes[at] ^= 1 << (value & 7);
      else if (kind === 'set') bytes[at] = value;
      else bytes.splice(at, { insert: 0, remove: 1, cut: Infinity }[kind], ...(kind === 'insert' ? [value] : []));
    }
    return Uint8Array.from(bytes);
  });

function unlessRefused(action, Refusal) {
  try {
    return action();
  } catch (error) {
    expect(error).toBeInstanceOf(Refusal);
    return undefined;
  }
}

test.each(['secp224r1', 'secp256k1', 'brainpoolP256r1', 'secp112r2', 'sect113r1'])('points of %s', (name) => {
  const curve = getCurve(name);
  const model = naiveCurve(curve.field.definition, curve.params);
  const width = curve.field.bytes;
  const reference = (bytes) => {
    const whole = [2, 3, 4].includes(bytes[0]) && unlessRefused(() => ECDH.convertKey(bytes, name), Error);
    if (!whole) return undefined;
    const [x, y] = [1, 1 + width].map((start) => bytesToBigint(whole.subarray(start, start + width)));
    return curve.params.h === 1n || model.multiply({ x, y }, curve.params.n) === null ? { x, y } : undefined;
  };
  const keys = seededKeys(curve, 3).flatMap((key) => [key.publicKey, curve.getPublicKey(key.secretKey, false)]);
  const property = fc.property(mutated(keys), (bytes) => {
    const expected = reference(bytes);
    expect(unlessRefused(() => curve.Point.fromBytes(bytes).toAffine(), FieldcurveError)).toEqual(expected);
    expect(curve.isValidPublicKey(bytes)).toBe(expected !== undefined);
  });
  fc.assert(property, RUNS);
});

test.each(['smartOef186', 'oef183'])('points of %s', (name) => {
  const curve = getCurve(name);
  const model = naiveCurve(curve.field.definition, curve.params);
  const keys = seededKeys(curve, 3).flatMap((key) => [key.publicKey, curve.getPublicKey(key.secretKey, false)]);
  const property = fc.property(mutated(keys), (bytes) => {
    const point = unlessRefused(() => curve.Point.fromBytes(bytes), FieldcurveError);
    expect(curve.isValidPublicKey(bytes)).toBe(point !== undefined);
    if (!point) return;
    expect(model.contains(point.toAffine())).toBe(true);
    expect(point.toBytes(bytes[0] !== 4)).toEqual(bytes);
  });
  fc.assert(property, RUNS);
});

test.each([
  ['P-256', 'der'],
  ['P-256', 'compact'],
  ['P-521', 'der'],
  ['K-163', 'der'],
])('signatures on %s as %s', (name, format) => {
  const curve = getCurve(name);
  const [{ secretKey, publicKey }] = seededKeys(curve, 1);
  const options = { hash: 'sha256', format };
  const key = createPublicKey(curve.exportPublicKey(publicKey, 'spki-pem'));
  const dsaEncoding = format === 'der' ? 'der' : 'ieee-p1363';
  const signatures = [1, 2, 3].map((i) => curve.sign(text('m'), secretKey, { ...options, extraEntropy: text(i) }));
  const property = fc.property(mutated(signatures), (bytes) => {
    const expected = unlessRefused(() => nodeVerify('sha256', text('m'), { key, dsaEncoding }, bytes), Error) ?? false;
    expect(curve.verify(bytes, text('m'), publicKey, options)).toBe(expected);
    const accepted = unlessRefused(
      () => curve.verifyOrThrow(bytes, text('m'), publicKey, options) ?? true,
      FieldcurveError,
    );
    expect(accepted ?? false).toBe(expected);
    expect(unlessRefused(() => curve.convertSignature(bytes, format, format), FieldcurveError) ?? bytes).toEqual(bytes);
  });
  fc.assert(property, RUNS);
});
