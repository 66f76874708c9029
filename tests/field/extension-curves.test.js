import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { defineCurve } from '../../ts/curve/define.js';
import { oef160 } from '../../ts/curves/oef160.js';
import { oef183 } from '../../ts/curves/oef183.js';
import { smartOef186 } from '../../ts/curves/smartOef186.js';
import { extensionField } from '../../ts/field/extension.js';
import { bigintToBytes } from '../../ts/runtime/bytes.js';
import { byteLength } from '../../ts/runtime/integers.js';
import { naiveCurve } from '../support/naive.js';
import { expectModel } from './extension-model.js';

const { cases } = JSON.parse(readFileSync(new URL('../vectors/paper-protocols.json', import.meta.url), 'utf8'));
const bytes = (hex) => new Uint8Array(Buffer.from(hex, 'hex'));

function onGeneralKernels({ field, params }) {
  const { p, m, omega } = field.definition;
  return defineCurve({ field: extensionField({ p, m, omega }), ...params });
}

describe.each([smartOef186, oef160, oef183].map((curve) => [curve.name, curve]))('%s', (name, tuned) => {
  it('has tuned kernels that agree with the model', () => {
    expectModel(tuned.field);
    expectModel(tuned.field.using('scalar'));
  });

  it.each([
    ['tuned', () => tuned],
    ['general', () => onGeneralKernels(tuned)],
  ])("gives PARI's answers on the %s kernel", (_, make) => {
    const curve = make();
    const ours = cases.filter((stored) => stored.curve === name);
    expect(ours.length).toBeGreaterThan(0);
    for (const stored of ours) {
      const given = Object.fromEntries(Object.entries(stored).map(([key, hex]) => [key, bytes(hex)]));
      const { secretKey, message, peerStatic, ephemeralSecret, peerEphemeral } = given;
      expect(curve.getPublicKey(secretKey, false)).toEqual(given.publicKey);
      expect(curve.sign(message, secretKey, { lowS: false, extraEntropy: false })).toEqual(given.signature);
      expect(curve.verify(given.signature, message, curve.getPublicKey(secretKey))).toBe(true);
      expect(curve.ecdh(secretKey, peerStatic)).toEqual(given.ecdh);
      expect(curve.mqv({ staticSecret: secretKey, ephemeralSecret, peerStatic, peerEphemeral })).toEqual(given.mqv);
    }
  });
});

it("compresses a point by the parity of y's lowest coefficient that is not zero", () => {
  const field = extensionField({ p: 7n, m: 3, omega: 2n });
  const elements = Array.from({ length: 343 }, (_, i) => BigInt(i));
  const params = { a: 4n, b: 8n };
  const { field: model, contains } = naiveCurve(field.definition, params);
  const roots = new Map(elements.map((y) => [model.sqr(y), y]));
  const points = elements.flatMap((x) => {
    const y = roots.get(model.add(model.mul(x, model.add(model.sqr(x), params.a)), params.b));
    return y === undefined ? [] : [y, model.neg(y)].map((either) => ({ x, y: either }));
  });
  expect(points.every(contains) && points.some(({ y }) => y % 49n === 0n)).toBe(true);

  const curve = defineCurve({
    field,
    ...params,
    gx: points[0].x,
    gy: points[0].y,
    n: BigInt(points.length + 1),
    h: 1n,
  });
  const lowest = (y) => y % 7n || lowest(y / 7n);
  for (const point of points) {
    const compressed = curve.Point.fromAffine(point).toBytes();
    expect(compressed[0]).toBe(2 + Number(lowest(point.y) % 2n));
    expect(curve.Point.fromBytes(compressed).toAffine()).toEqual(point);
  }
});

// y² = x³ + x has q + 1 points when q is 3 modulo 4. These need the most stack and the largest tables.
it.each([
  [999007n, 31],
  [12999997487n, 19],
])('runs every protocol over GF(%s^%i)', (p, m) => {
  const field = extensionField({ p, m, omega: 2n });
  const [n, h] = [(field.order + 1n) / (p + 1n), p + 1n];
  const rootAt = (x) => field.sqrt(field.add(field.pow(x, 3n), x));
  let x = p;
  while (rootAt(x) === undefined) x++;
  const G = affineMultiple(field, { x, y: rootAt(x) }, h);
  const curve = defineCurve({ field, a: 1n, b: 0n, gx: G.x, gy: G.y, n, h, study: true });

  const [ours, theirs] = [n / 3n, n / 7n].map((k) => bigintToBytes(k, byteLength(n)));
  const [ourKey, theirKey] = [ours, theirs].map((secret) => curve.getPublicKey(secret));
  expect(curve.Point.fromBytes(ourKey).toAffine()).toEqual(affineMultiple(field, G, n / 3n));
  expect(curve.ecdh(ours, theirKey)).toEqual(curve.ecdh(theirs, ourKey));
  const mqv = (secret, key) =>
    curve.mqv({ staticSecret: secret, ephemeralSecret: secret, peerStatic: key, peerEphemeral: key });
  expect(mqv(ours, theirKey)).toEqual(mqv(theirs, ourKey));
  const signature = curve.sign(ourKey, ours);
  const keys = [ourKey, curve.Point.fromBytes(ourKey).precompute(), theirKey];
  expect(keys.map((key) => curve.verify(signature, ourKey, key))).toEqual([true, true, false]);
});

/** On y² = x³ + x, by chords and tangents in the library's field: the BigInt model inverts too slowly at this size. */
function affineMultiple({ add, sub, mul, sqr, div }, P, k) {
  function follow({ x, y }, otherX, slope) {
    const nextX = sub(sqr(slope), add(x, otherX));
    return { x: nextX, y: sub(mul(slope, sub(x, nextX)), y) };
  }
  return [...k.toString(2).slice(1)].reduce((R, bit) => {
    const D = follow(R, R.x, div(add(mul(3n, sqr(R.x)), 1n), add(R.y, R.y)));
    return bit === '1' ? follow(D, P.x, div(sub(P.y, D.y), sub(P.x, D.x))) : D;
  }, P);
}
