// verifyMany redoes on one lane whatever the four lanes give up on, so lanes that never worked would go unnoticed.
// Here the one-lane table of multiples of G is destroyed first. A signature that still verifies came from the lanes.
import { expect, test } from 'vitest';
import { TableKind } from '../../ts/curve/calls.js';
import { NAMED } from '../support/backends.js';
import { draws } from '../support/draws.js';
import { smallCurve } from '../support/small-curves.js';
import { spyOnWasm } from '../support/wasm-spy.js';
import { signaturesComputing, sweepingPairs } from './checks.js';

const spy = spyOnWasm();

function verdictsWithoutFallback(curve, items, options) {
  spy.restart();
  curve.verifyMany(items.slice(0, 4), options);
  const { memory, table_address, table_build } = spy.live.find((exports) => 'verify_message_var' in exports);
  const kind = TableKind.baseMultiples;
  new Uint8Array(memory.buffer, table_address(kind), table_build(kind)).fill(0);
  return { lanes: curve.verifyMany(items, options), oneLane: curve.using('scalar').verifyMany(items, options) };
}

test.each(NAMED.filter(({ field }) => field.kind === 'prime'))('the lanes alone verify on $name', (curve) => {
  const random = draws(curve.name);
  const items = Array.from({ length: 8 }, (_, i) => {
    const [secret, message] = [random.secret(curve), random.bytes(20)];
    const signature = curve.sign(message, secret);
    return { signature, message: message.subarray(Number(i % 5 === 1)), publicKey: curve.getPublicKey(secret) };
  });
  const { lanes, oneLane } = verdictsWithoutFallback(curve, items);
  expect(lanes).toEqual([true, false, true, true, true, true, false, true]);
  expect(oneLane).not.toContain(true);
});

test('on a small curve they answer all but the few exceptional cases', () => {
  const { curve, multiples, params } = smallCurve('prime, 11 bits, a = 0');
  const items = signaturesComputing(curve, multiples, 300n, sweepingPairs(params.n, 300n)).filter(({ valid }) => valid);
  const { lanes, oneLane } = verdictsWithoutFallback(curve, items, { prehash: false });
  const share = (verdicts) => verdicts.filter(Boolean).length / items.length;
  expect(share(lanes)).toBeGreaterThan(0.9);
  expect(share(lanes)).toBeLessThan(1);
  expect(share(oneLane)).toBeLessThan(0.1);
});
