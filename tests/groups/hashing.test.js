import { ed25519_hasher, ristretto255_hasher } from '@noble/curves/ed25519.js';
import { p256_hasher, p384_hasher, p521_hasher } from '@noble/curves/nist.js';
import { secp256k1_hasher } from '@noble/curves/secp256k1.js';
import { describe, expect, test } from 'vitest';
import * as library from '../../ts/index.js';
import { expectRefusal, text } from '../api/support.js';
import { draws } from '../support/draws.js';
import { scalarOn } from '../support/groups.js';
import { onEachKernel } from '../support/kernels.js';
import { describePublished, readPublished } from '../support/published.js';

const { p256, p384, p521, secp256k1, ed25519, ristretto255 } = library;
const GROUPS = [p256, p384, p521, secp256k1, ed25519, ristretto255];
const HASHERS = [p256_hasher, p384_hasher, p521_hasher, secp256k1_hasher, ed25519_hasher, ristretto255_hasher];

describe.each(onEachKernel(GROUPS))('%s', (title, group) => {
  const [noble, random] = [HASHERS[GROUPS.findIndex(({ name }) => name === group.name)], draws(title)];

  // A tag of over 255 bytes is hashed, and the message slot has 32768.
  test.each([
    [0, 1],
    [40, 255],
    [127, 256],
    [32768, 40],
    [70000, 40000],
  ])('agrees with noble on a message of %i bytes under a tag of %i', (...lengths) => {
    const [message, dst] = lengths.map(random.bytes);
    for (const call of ['hashToCurve', 'encodeToCurve'].filter((name) => name in noble)) {
      expect(group[call](message, { dst }).toHex()).toBe(noble[call](message, { DST: dst }).toHex());
    }
    expect(group.hashToScalar(message, { dst })).toEqual(scalarOn(group, noble.hashToScalar(message, { DST: dst })));
  });
});

test('a tag that is text is its UTF-8', () => {
  const [ours, bytes] = ['clé 🔑', text('clé 🔑')].map((dst) => p256.hashToScalar(text('m'), { dst }));
  expect(ours).toEqual(bytes);
});

test.each([p256, ed25519, ristretto255])('a missing or bad dst on $name is named', (group) => {
  for (const call of [group.hashToCurve, group.encodeToCurve, group.hashToScalar].filter(Boolean)) {
    for (const options of [undefined, {}, { dst: '' }, { dst: new Uint8Array() }]) {
      expectRefusal(() => call(text('m'), options), 'INVALID_OPTION', /^dst, the domain separation tag, is missing/);
    }
    expectRefusal(() => call(text('m'), { DST: 'tag' }), 'INVALID_OPTION', /'DST'.*dst/);
    expectRefusal(() => call(text('m'), 'tag'), 'INVALID_TYPE', /options.*dst/);
    expectRefusal(() => call(text('m'), { dst: 7 }), 'INVALID_TYPE', /dst must be text or bytes/);
    expectRefusal(() => call(text('m'), { dst: '\ud800' }), 'INVALID_OPTION', /surrogate/);
    expectRefusal(() => call('m', { dst: 'tag' }), 'INVALID_TYPE', /message.*TextEncoder/);
  }
});

test('any other curve has no suite, even a copy of one that has', () => {
  const copy = library.defineCurve({ ...p256.params, field: p256.field, name: p256.name });
  const others = library.namedCurves.filter((curve) => !GROUPS.includes(curve));
  for (const curve of [copy, ...others]) {
    for (const call of [curve.hashToCurve, curve.encodeToCurve, curve.hashToScalar]) {
      expectRefusal(() => call(text('m'), { dst: 'tag' }), 'UNSUPPORTED', curve.name);
    }
  }
});

describePublished('RFC 9380', () => {
  const { cases } = readPublished('hash-to-curve.json');
  test.each(onEachKernel(GROUPS.slice(0, -1)))('%s', (_, group) => {
    const own = cases.filter(({ curve }) => library[curve].name === group.name);
    for (const { call, message, dst, x, y } of own) {
      expect(group[call](text(message), { dst }).toAffine()).toEqual({ x: BigInt(`0x${x}`), y: BigInt(`0x${y}`) });
    }
    expect(own).not.toHaveLength(0);
  });
});
