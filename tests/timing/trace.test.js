import { describe, expect, test } from 'vitest';
import { stateOf } from '../../ts/curve/point.js';
import { STRUCTS } from '../../ts/runtime/binding.js';
import { draws } from '../support/draws.js';
import { deterministicNonce, hedgedNonce, usesNonce, withRandom } from '../support/nonces.js';
import { spyOnWasm } from '../support/wasm-spy.js';
import { groupCalls } from './group-calls.js';
import { everyCurve, everyGroup, everyScheme, secretCalls, secretsFor } from './secret-calls.js';
import { everyStandIn } from './stand-in-calls.js';
import { addTracing } from './tracer.js';

const spy = spyOnWasm(addTracing);
const LAYOUT = Object.keys(STRUCTS.module_layout);

/** The different traces that `call` leaves. A first, unrecorded call builds the tables, which are public. */
function tracesOf(call, inputs) {
  call(inputs[0]);
  const traces = inputs.map((input) => {
    for (const { trace } of spy.live) trace.value = 0n;
    call(input);
    expect(spy.live.some(({ trace }) => trace.value !== 0n)).toBe(true);
    return spy.live.map(({ trace }) => trace.value).join();
  });
  return new Set(traces);
}

/** A call that signs with its first nonce, on a message and random bytes of this key's own. */
function signingWithoutRetry(curve, secret, extraEntropy) {
  for (const random = draws(`signing with ${secret}`); ;) {
    const [message, fresh] = [random.bytes(40), random.bytes(32)];
    const sign = () => withRandom(fresh, () => curve.sign(message, secret, { hash: 'sha256', extraEntropy }));
    const nonce = (extraEntropy ? hedgedNonce : deterministicNonce)(curve, secret, message, fresh);
    if (usesNonce(curve, sign(), secret, message, nonce)) return sign;
  }
}

describe.each(everyCurve())('%s', (_, curve) => {
  const secrets = secretsFor(curve);

  test('no secret changes the trace', () => {
    spy.restart();
    for (const [name, call] of Object.entries(secretCalls(curve))) {
      expect.soft(tracesOf(call, secrets).size, name).toBe(1);
    }
    for (const extraEntropy of [true, false]) {
      const signings = secrets.map((secret) => signingWithoutRetry(curve, secret, extraEntropy));
      expect(tracesOf((sign) => sign(), signings).size, `sign with extraEntropy: ${extraEntropy}`).toBe(1);
    }
  });

  // Within a call, the stack holds what the work on a secret left there, as in an element's unused coefficients.
  test('nor does what was on the stack before', () => {
    const instance = stateOf(curve.Point.BASE).group.main.enter();
    const stackBytes = instance.readWords(instance.call.layout(), LAYOUT.length)[LAYOUT.indexOf('stack_bytes')];
    const leftovers = [new Uint8Array(stackBytes), draws('stack').bytes(stackBytes)];
    const { add, equals, toBytes, msm } = groupCalls(curve, secrets);
    for (const [name, call] of Object.entries({ ...secretCalls(curve), add, equals, toBytes, msm })) {
      const traces = tracesOf((leftover) => {
        instance.bytes.set(leftover);
        call(secrets[0]);
      }, leftovers);
      expect.soft(traces.size, name).toBe(1);
    }
  });

  test('control: the scalar of multiplyUnsafe does', () => {
    const point = curve.Point.BASE.double();
    expect(tracesOf((secret) => point.multiplyUnsafe(secret), [secrets[0], secrets.at(-1)]).size).toBe(2);
  });
});

test.each([...everyScheme(), ...everyGroup(), ...everyStandIn()])(
  '%s: no secret changes the trace',
  (_, secrets, calls) => {
    spy.restart();
    for (const [name, call] of Object.entries(calls)) expect.soft(tracesOf(call, secrets).size, name).toBe(1);
  },
);
