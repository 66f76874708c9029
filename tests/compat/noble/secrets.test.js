// tests/timing traces these calls inside WebAssembly. This watches the JavaScript around them.
import { afterEach, expect, test, vi } from 'vitest';
import { secp256k1 } from '../../../ts/compat/noble/secp256k1.js';
import { toHex } from '../../support/draws.js';
import { everyStandIn } from '../../timing/stand-in-calls.js';

afterEach(() => vi.restoreAllMocks());

/** Whether `call` turns anything into a bigint or digits, once its curve is set up. */
function converts(call) {
  call();
  const spies = [
    vi.spyOn(globalThis, 'BigInt'),
    vi.spyOn(DataView.prototype, 'getBigUint64'),
    vi.spyOn(Number.prototype, 'toString'),
  ];
  call();
  const isSeen = spies.some(({ mock }) => mock.calls.length > 0);
  vi.restoreAllMocks();
  return isSeen;
}

test.each(everyStandIn())('%s keeps a secret as bytes', (_, secrets, calls) => {
  expect(Object.keys(calls).filter((name) => converts(() => calls[name](secrets[0])))).toEqual([]);
});

test('control: Fn.fromBytes does not', () => {
  expect(converts(() => secp256k1.Point.Fn.fromBytes(new Uint8Array(32)))).toBe(true);
});

test('a secret that is refused is not in the error', () => {
  const { Point, getPublicKey, getSharedSecret, sign } = secp256k1;
  const value = Point.Fn.ORDER + 0x1234567890abcdefn;
  const [bytes, peer] = [Point.Fn.toBytes(value), Point.BASE.toBytes()];
  const tooLong = Uint8Array.of(...bytes, 0);
  const calls = [bytes, tooLong, toHex(bytes), value].flatMap((secret) => [
    () => getPublicKey(secret),
    () => getSharedSecret(secret, peer),
    () => getSharedSecret(peer, secret),
    () => sign(peer, secret),
    () => Point.Fn.fromBytes(secret),
    () => Point.BASE.multiply(secret),
  ]);
  const shown = [toHex(bytes), String(value), bytes.join()].map((text) => text.slice(-12)).join('|');
  for (const call of calls) expect(call).toThrow(new RegExp(`^(?!.*(${shown})).+$`, 's'));
});
