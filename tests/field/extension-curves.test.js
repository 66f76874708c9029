import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { defineCurve } from '../../ts/curve/define.js';
import { oef160 } from '../../ts/curves/oef160.js';
import { oef183 } from '../../ts/curves/oef183.js';
import { smartOef186 } from '../../ts/curves/smartOef186.js';
import { extensionField } from '../../ts/field/extension.js';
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
      expect(curve.sign(message, secretKey, { lowS: false })).toEqual(given.signature);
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
