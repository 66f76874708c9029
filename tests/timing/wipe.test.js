// If all of linear memory is the same after a call whatever the secret was, then no form of the secret is left in it,
// nor of anything computed from it: a nonce, an inverse, a shared point.
import { describe, expect, test, vi } from 'vitest';
import { p256 } from '../../ts/index.js';
import { draws, scalarBytes } from '../support/draws.js';
import { hedgedNonce, withRandom } from '../support/nonces.js';
import { spyOnWasm } from '../support/wasm-spy.js';
import { everyCurve, everyGroup, everyScheme, secretCalls, secretsFor } from './secret-calls.js';
import { everyStandIn } from './stand-in-calls.js';

const spy = spyOnWasm();
const message = draws('message').bytes(40);

const memories = () => spy.live.map(({ memory }) => Buffer.from(memory.buffer));

function leavesResidue(call, [first, ...others]) {
  call(first);
  const before = memories().map((memory) => Buffer.from(memory));
  expect(before).not.toHaveLength(0);
  return others.some((secret) => {
    call(secret);
    return memories().some((memory, i) => !memory.equals(before[i]));
  });
}

const refusal = (call, code) => (secret) => expect(() => call(secret)).toThrow(expect.objectContaining({ code }));

describe.each(everyCurve())('%s', (_, curve) => {
  const secrets = secretsFor(curve).slice(-3);
  const signing = {
    'sign, hedged': (secret) => curve.sign(message, secret, { extraEntropy: true }),
    'sign, by RFC 6979': (secret) => curve.sign(message, secret, { extraEntropy: false }),
    'sign with entropy': (secret) =>
      curve.sign(message, secret, { extraEntropy: new Uint8Array(1024).fill(secret.at(-1)) }),
  };

  test('a call that succeeds leaves nothing', () => {
    spy.restart();
    for (const [name, call] of Object.entries({ ...secretCalls(curve), ...signing })) {
      expect.soft(leavesResidue(call, secrets), name).toBe(false);
    }
    expect(
      leavesResidue(() => curve.keygen(), secrets),
      'keygen',
    ).toBe(false);
  });

  test('a call that is refused leaves nothing', () => {
    spy.restart();
    const outOfRange = [curve.params.n, curve.params.n + 1n, 0n].map((value) => scalarBytes(curve, value));
    for (const [name, call] of Object.entries({ ...secretCalls(curve), ...signing })) {
      const refused = /isValid|seed/.test(name) ? call : refusal(call, 'INVALID_SECRET_KEY');
      expect.soft(leavesResidue(refused, outOfRange), name).toBe(false);
    }
    const [{ Point, scalars }, P] = [curve, curve.Point.BASE.double()];
    for (const call of [scalars.neg, (k) => P.multiply(k), (k) => Point.msm([P, P], [secrets[0], k])]) {
      expect.soft(leavesResidue(refusal(call, 'INVALID_SECRET_KEY'), outOfRange.slice(0, 2))).toBe(false);
    }

    const good = curve.Point.BASE.toBytes();
    const bad = Uint8Array.of(4, ...new Uint8Array(2 * curve.field.bytes));
    const mqv = (secret) =>
      curve.mqv({ staticSecret: secret, ephemeralSecret: secret, peerStatic: good, peerEphemeral: bad });
    for (const call of [mqv, (secret) => curve.ecdh(secret, bad)]) {
      expect(leavesResidue(refusal(call, 'INVALID_PUBLIC_KEY'), secrets)).toBe(false);
    }
  });
});

test.each([...everyScheme(), ...everyGroup(), ...everyStandIn()])('%s leaves nothing', (_, secrets, calls) => {
  spy.restart();
  for (const [name, call] of Object.entries(calls)) expect.soft(leavesResidue(call, secrets), name).toBe(false);
});

describe('a search of memory after signing', () => {
  const secret = draws('search').secret(p256);
  const fresh = draws('fresh').bytes(32);
  const nonce = scalarBytes(p256, hedgedNonce(p256, secret, message, fresh));
  const sign = (key) => withRandom(fresh, () => p256.sign(message, key));

  /** As the API takes a scalar, and as the C code keeps one. */
  function formsFound() {
    spy.restart();
    sign(secret);
    const forms = [secret, secret.toReversed(), nonce.toReversed(), fresh];
    return forms.map((form) => memories().some((memory) => memory.includes(form)));
  }

  test('finds neither the key, nor the nonce, nor its random bytes', () => {
    expect(formsFound()).toEqual([false, false, false, false]);
  });

  test('control: with the wipe turned off it finds them all, and memory differs between secrets', () => {
    const fill = vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), 'fill').mockReturnThis();
    try {
      expect(formsFound()).toEqual([true, true, true, true]);
      expect(leavesResidue(sign, secretsFor(p256))).toBe(true);
    } finally {
      fill.mockRestore();
    }
  });
});
