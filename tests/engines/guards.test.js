// Arithmetic that goes wrong after the probe: a call on a secret gives the right answer or throws.
import { describe, expect, test, vi } from 'vitest';
import { TableOf } from '../../ts/runtime/binding.js';
import * as library from '../../ts/index.js';
import { moduleBytes } from '../support/builds.js';
import { draws } from '../support/draws.js';
import { KERNELS, onEachKernel } from '../support/kernels.js';
import { RFC_6979 } from '../support/nonces.js';
import { spyOnWasm } from '../support/wasm-spy.js';
import { groupCalls, groupSecrets } from '../timing/group-calls.js';
import { schemeCalls, secretCalls } from '../timing/secret-calls.js';
import { EVERY_NMADD, EVERY_SITE, sitesIn, spoil, spoilable } from './spoil.js';

const {
  ed25519,
  ristretto255,
  x25519,
  schnorr,
  p256,
  p384,
  secp256k1,
  brainpoolP256r1,
  secp160r1,
  sect163k1,
  smartOef186,
} = library;
const { Module, Instance } = WebAssembly;

const spy = spyOnWasm(spoilable);

const WRONG_ANSWER = expect.objectContaining({ name: 'FieldcurveError', code: 'WRONG_ANSWER' });
const message = draws('message').bytes(40);

/** By name, the calls that multiply a point by a secret, bound to one. */
function callsOn(curve) {
  const secret = curve.params ? draws(curve.name).secret(curve) : draws(curve.name).bytes(32);
  const bound = (calls, value, unguarded) =>
    Object.entries(calls).flatMap(([name, call]) => (unguarded.test(name) ? [] : [[name, () => call(value)]]));
  const ofKeys = curve.params
    ? { ...secretCalls(curve), sign: () => curve.sign(message, secret, RFC_6979) }
    : curve.keygen && schemeCalls(curve, [secret]);
  const scalars = curve.Point ? groupSecrets(curve).slice(-1) : [];
  // Like `verify`, a comparison gives only a verdict.
  const ofPoints = scalars.flatMap((k) => bound(groupCalls(curve, scalars), k, /scalar|equals|^is|fromBytes/i));
  return Object.fromEntries([...bound(ofKeys ?? {}, secret, /isValid|toX25519/), ...ofPoints]);
}

/** As text, so that points compare too. */
function outcomeOf(call) {
  try {
    return JSON.stringify(call());
  } catch (error) {
    if (error instanceof library.FieldcurveError) return error;
    throw error;
  }
}

test.each(onEachKernel([p256, sect163k1, smartOef186, ed25519, x25519, schnorr]))(
  '%s gives nothing out of a damaged table, and wipes',
  (_, curve) => {
    const { getPublicKey, sign = getPublicKey } = callsOn(curve);
    spy.restart();
    const right = getPublicKey();
    const { memory, table_address, table_build_var } = spy.live.at(-1);
    const table = Buffer.from(memory.buffer, table_address(TableOf.base), table_build_var(TableOf.base));
    for (const damage of [() => table.copy(table, 0, 8), () => table.fill(0)]) {
      damage();
      for (const call of [getPublicKey, sign]) expect(call).toThrow(WRONG_ANSWER);
      // The stack lies first in memory.
      expect(new Uint8Array(memory.buffer, 0, 16384).some(Boolean)).toBe(false);
    }
    spy.restart();
    expect(getPublicKey()).toEqual(right);
  },
);

test('X25519 that collapses to 0 blames the arithmetic, and not an honest peer', () => {
  const [ours, theirs] = [1, 2].map((seed) => x25519.keygen(draws(`collapse ${seed}`).bytes(32)));
  spy.restart();
  WebAssembly.Instance.mockImplementationOnce(function (module) {
    return { exports: { ...new Instance(module).exports, agree_u: () => 0 } };
  });
  expect(() => x25519.ecdh(ours.secretKey, theirs.publicKey)).toThrow(WRONG_ANSWER);
  expect(() => x25519.ecdh(ours.secretKey, new Uint8Array(32))).toThrow(/small order/);
});

const sitesOf = ({ name }) =>
  sitesIn(moduleBytes(`${{ secp160r1: 'prime-199', ristretto255: 'ed25519' }[name] ?? name}-fma`));

const WHOLESALE = [
  { site: EVERY_SITE },
  { site: EVERY_SITE, lanes: [0] },
  { site: EVERY_SITE, lanes: [1] },
  { site: EVERY_NMADD, error: 1 },
];

if (KERNELS.includes('fma')) {
  describe.each([p256, p384, secp256k1, brainpoolP256r1, secp160r1, ed25519, ristretto255, x25519, schnorr])(
    '$name',
    (curve) => {
      test('gives the right answer or throws, whichever fused operation goes wrong', () => {
        spy.restart();
        const calls = Object.entries(callsOn(curve));
        const answers = calls.map(([, call]) => outcomeOf(call));
        const exports = spy.live.at(-1);
        const singly = sitesOf(curve).flatMap((site) => [{ site }, { site, error: 1, lanes: [site % 2] }]);
        const guarded = new Set();
        for (const fault of [...WHOLESALE, ...singly]) {
          spoil(exports, fault);
          calls.forEach(([name, call], i) => {
            const outcome = outcomeOf(call);
            if (outcome.code === 'WRONG_ANSWER') guarded.add(name);
            if (!outcome.code) expect(outcome, `${name} with ${JSON.stringify(fault)}`).toBe(answers[i]);
          });
        }
        expect([...guarded].sort()).toEqual(calls.map(([name]) => name).sort());
        spoil(exports);
        expect(calls.map(([, call]) => outcomeOf(call))).toEqual(answers);
      });

      if (!curve.keygen) return;
      test('refuses all work where nothing fuses from the start', () => {
        const { secretKey, publicKey } = curve.using('scalar').keygen();
        const signature = curve.using('scalar').sign?.(message, secretKey);
        spy.restart();
        curve.getPublicKey(secretKey);
        spoil(spy.live.at(-1), { site: EVERY_SITE });
        // This variant has yet to be set up in the module.
        const { getPublicKey, sign, verify, ecdh } = curve.using('fma');
        expect(() => getPublicKey(secretKey)).toThrow(WRONG_ANSWER);
        if (sign) expect(() => sign(message, secretKey)).toThrow(WRONG_ANSWER);
        if (verify) expect(() => verify(signature, message, publicKey)).toThrow(WRONG_ANSWER);
        if (ecdh) expect(() => ecdh(secretKey, publicKey)).toThrow(WRONG_ANSWER);
      });
    },
  );

  test.each([{}, ...WHOLESALE, { site: EVERY_NMADD }])('the probe notices the fault %j', async (fault) => {
    vi.resetModules();
    const { runsHere } = await import('../../ts/runtime/features.js');
    WebAssembly.Module.mockImplementationOnce(function (bytes) {
      return new Module(spoilable(bytes));
    });
    WebAssembly.Instance.mockImplementationOnce(function (module) {
      const instance = new Instance(module);
      spoil(instance.exports, fault);
      return instance;
    });
    expect(runsHere('fma')).toBe(!fault.site);
  });
}
