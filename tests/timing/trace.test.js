import { describe, expect, test } from 'vitest';
import { stateOf } from '../../ts/curve/point.js';
import { STRUCTS } from '../../ts/runtime/binding.js';
import { draws, scalarBytes } from '../support/draws.js';
import { spyOnWasm } from '../support/wasm-spy.js';
import { everyCurve, everyScheme, firstNonce, secretCalls, secretsFor } from './secret-calls.js';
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

/** A message that this key signs with its first nonce. In a small group that takes r ≠ 0 and s ≠ 0 too. */
function messageWithoutRetry(curve, secret) {
  const { n } = curve.params;
  for (const random = draws('message'); ;) {
    const message = random.bytes(40);
    const nonce = firstNonce(curve, secret, message);
    if (nonce === 0n || nonce >= n) continue;
    const r = scalarBytes(curve, curve.Point.BASE.multiplyUnsafe(nonce).toAffine().x % n);
    if (Buffer.compare(r, curve.sign(message, secret, { hash: 'sha256' }).subarray(0, r.length)) === 0) return message;
  }
}

describe.each(everyCurve())('%s', (_, curve) => {
  const secrets = secretsFor(curve);

  test('no secret changes the trace', () => {
    spy.restart();
    for (const [name, call] of Object.entries(secretCalls(curve))) {
      expect.soft(tracesOf(call, secrets).size, name).toBe(1);
    }
    const signings = secrets.map((secret) => [messageWithoutRetry(curve, secret), secret]);
    expect(tracesOf((pair) => curve.sign(...pair, { hash: 'sha256' }), signings).size, 'sign').toBe(1);
  });

  // Within a call, the stack holds what the work on a secret left there, as in an element's unused coefficients.
  test('nor does what was on the stack before', () => {
    const instance = stateOf(curve.Point.BASE).group.secret.enter();
    const stackBytes = instance.readWords(instance.call.layout(), LAYOUT.length)[LAYOUT.indexOf('stack_bytes')];
    const leftovers = [new Uint8Array(stackBytes), draws('stack').bytes(stackBytes)];
    for (const [name, call] of Object.entries(secretCalls(curve))) {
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

test.each(everyScheme())('%s: no secret changes the trace', (_, secrets, calls) => {
  spy.restart();
  for (const [name, call] of Object.entries(calls)) expect.soft(tracesOf(call, secrets).size, name).toBe(1);
});
