// Processors slow down on subnormal numbers, and some on infinities and NaN. No call may meet one.
import { expect, test } from 'vitest';
import { stateOf } from '../../ts/curve/point.js';
import { p256, x25519 } from '../../ts/index.js';
import { draws, toBytes } from '../support/draws.js';
import { KERNELS } from '../support/kernels.js';
import { spyOnWasm } from '../support/wasm-spy.js';
import { Type } from './instructions.js';
import { END, GET, GET_GLOBAL, I64_CONST, SET, SET_GLOBAL, TEE, rewriteModule, vector } from './rewrite.js';
import { everyCurve, everyGroup, everyScheme, secretCalls, secretsFor } from './secret-calls.js';

const [IF, EMPTY, I32_EQZ, I64_ADD] = [0x04, 0x40, 0x45, 0x7c];
const [SPLAT, EQ, LT, GE, AND, OR, ALL_TRUE, ABS] = [20, 71, 73, 76, 78, 80, 195, 236].map(vector);
const both = (value) => [vector(12), ...new Uint8Array(Float64Array.of(value, value).buffer)];

/** Counts, in the globals `seen` and `odd`, the operands and results of all arithmetic on doubles. */
const watchFloats = (bytes) =>
  rewriteModule(bytes, ['seen', 'odd'], (instructions, { scratch, globals }) => {
    const count = (global) => [GET_GLOBAL, global, I64_CONST, 1, I64_ADD, SET_GLOBAL, global];
    function check(type, local) {
      const size = [GET, local, type === Type.f64 ? SPLAT : [], ABS];
      const isNormalOrZero = [size, both(2 ** -1022), GE, size, both(Infinity), LT, AND, size, both(0), EQ, OR];
      return [count(globals.seen), isNormalOrZero, ALL_TRUE, I32_EQZ, IF, EMPTY, count(globals.odd), END];
    }
    return instructions.map(({ code, operands }) => {
      if (!operands[0]?.isFactor) return code;
      const [{ type }] = operands;
      const locals = operands.map((_, i) => scratch(type, i));
      const before = locals.map((local) => [check(type, local), GET, local]);
      return [locals.toReversed().map((local) => [SET, local]), before, code, TEE, locals[0], check(type, locals[0])];
    });
  });

const spy = spyOnWasm(watchFloats);

function countsIn(work) {
  spy.restart();
  work();
  const total = (name) => spy.live.reduce((sum, exports) => sum + Number(exports[name].value), 0);
  return { seen: total('seen'), odd: total('odd') };
}

function expectOnlyNormalFloats(work) {
  const { seen, odd } = countsIn(work);
  expect(seen).toBeGreaterThan(1000);
  expect(odd).toBe(0);
}

/** Keys whose x is as small as can be, which leaves most limbs 0. */
const sparseKeys = (curve) =>
  Array.from({ length: 8 }, (_, x) => Uint8Array.of(2, ...toBytes(BigInt(x), curve.field.bytes))).filter((key) =>
    curve.isValidPublicKey(key),
  );

const onFma = (rows) => rows.filter(([title]) => title.endsWith(' on fma'));

/** The general 'simd' kernels of extension fields are in doubles too. */
const unfused = (rows) =>
  rows.filter(([title, { field, status }]) => title.endsWith(' on simd') && field.definition.m && status === 'custom');

test('the integer kernels compute with no doubles', () => {
  expect(countsIn(() => p256.using('scalar').keygen())).toEqual({ seen: 0, odd: 0 });
});

if (KERNELS.includes('fma')) {
  test.each([...onFma(everyCurve()), ...unfused(everyCurve())])('%s', (title, curve) => {
    const message = draws(title).bytes(32);
    expectOnlyNormalFloats(() => {
      const [calls, peers] = [Object.values(secretCalls(curve)), sparseKeys(curve)];
      for (const secret of secretsFor(curve)) {
        for (const call of calls) call(secret);
        for (const peer of peers) curve.ecdh(secret, peer);
        expect(curve.verify(curve.sign(message, secret), message, curve.getPublicKey(secret))).toBe(true);
      }
    });
  });

  test.each(onFma([...everyScheme(), ...everyGroup()]))('%s', (_, secrets, calls) => {
    expectOnlyNormalFloats(() => secrets.forEach((secret) => Object.values(calls).forEach((call) => call(secret))));
  });

  test('X25519 with peers that are nearly 0, or of small order', () => {
    const [secret, peer] = [draws('small peers').bytes(32), (u) => toBytes(u, 32).reverse()];
    expectOnlyNormalFloats(() => {
      for (const u of [0n, 1n]) expect(() => x25519.ecdh(secret, peer(u))).toThrow(/small order/);
      for (const u of [2n, 3n, 9n]) x25519.ecdh(secret, peer(u));
    });
  });

  test.each([5e-324, Infinity, NaN])('control: a limb of %s is noticed', (value) => {
    const { odd } = countsIn(() => {
      const { call, io, view } = stateOf(p256.Point.BASE).group.main.enter();
      view.setFloat64(io, value, true);
      call.element_square(io);
    });
    expect(odd).toBeGreaterThan(0);
  });
}
