// The vectors in tests/vectors, which were computed with Bouncy Castle and PARI/GP.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { binaryField, defineCurve, getCurve } from '../../ts/index.js';
import { KERNELS, fieldOf } from '../support/kernels.js';
import { fromHex, toHex } from '../support/draws.js';
import { parseField } from '../support/naive.js';
import { eachCase, expectKeyPair, expectMqv } from './cases.js';

const casesIn = (file) => JSON.parse(readFileSync(new URL(`../vectors/${file}.json`, import.meta.url), 'utf8')).cases;

/** From X9.62, as OpenSSL prints it. It is not a named curve here. */
const c2tnb191v1 = defineCurve({
  field: binaryField([191, 9, 0]),
  a: 0x2866537b676752636a68f56554e12640276b649ef7526267n,
  b: 0x2e45ef571f00786f67b0081b9495a3d95462f5de0aa185ecn,
  gx: 0x36b3daf8a23206f9c4f299d7b21a9c369137f2c84ae1aa0dn,
  gy: 0x765be73433b3f95e332932e70ea245ca2418ea0ef98018fbn,
  n: 0x40000000000000000000000004a20e90c39067c893bbb9a5n,
  h: 2n,
});

eachCase('Bouncy Castle MQV', casesIn('mqv-bouncycastle'), 68, expectMqv, (name) =>
  name === 'c2tnb191v1' ? c2tnb191v1 : getCurve(name),
);

eachCase("the papers' curves", casesIn('paper-protocols'), 42, (curve, vector) => {
  const bytes = (name) => fromHex(vector[name]);
  const [message, staticSecret, peerStatic] = ['message', 'secretKey', 'peerStatic'].map(bytes);
  const [ephemeralSecret, peerEphemeral] = ['ephemeralSecret', 'peerEphemeral'].map(bytes);
  expectKeyPair(curve, vector.secretKey, vector.publicKey);
  expect(toHex(curve.sign(message, staticSecret, { hash: 'sha256', lowS: false, extraEntropy: false }))).toBe(
    vector.signature,
  );
  expect(curve.verify(bytes('signature'), message, bytes('publicKey'), { hash: 'sha256' })).toBe(true);
  expect(toHex(curve.ecdh(staticSecret, peerStatic))).toBe(vector.ecdh);
  expect(toHex(curve.mqv({ staticSecret, ephemeralSecret, peerStatic, peerEphemeral }))).toBe(vector.mqv);
});

describe.each(KERNELS)("the papers' fields on %s", (kernel) => {
  test.each(casesIn('paper-fields'))('$name, case %#', (vector) => {
    const field = fieldOf(parseField(vector.field)).using(kernel);
    const value = (name) => BigInt(`0x${vector[name]}`);
    const [a, b] = [value('a'), value('b')];
    for (const operation of ['add', 'sub', 'mul']) {
      expect(field[operation](a, b)).toBe(value(operation));
      expect(field.unpack(field[`${operation}Many`](field.pack([a]), field.pack([b])))).toEqual([value(operation)]);
    }
    expect(field.sqr(a)).toBe(value('sqr'));
    expect(field.inv(a)).toBe(value('inv'));
    expect(field.unpack(field.invMany(field.pack([a])))).toEqual([value('inv')]);
  });
});
