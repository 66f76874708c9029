// verifyMany redoes alone whatever its lockstep gives up on, so one that never worked would go unnoticed.
import { describe, expect, test } from 'vitest';
import { stateOf } from '../../ts/curve/point.js';
import { TableOf } from '../../ts/runtime/binding.js';
import { NAMED, onEachKernel } from '../support/kernels.js';
import { draws } from '../support/draws.js';
import { smallCurve } from '../support/small-curves.js';
import { expectBatchVerdicts, sweepUnderEveryKey } from './checks.js';

const PRIME = NAMED.filter(({ field }) => field.kind === 'prime');
const small = smallCurve('prime, 11 bits, a = 0');
const everyPair = sweepUnderEveryKey(small.curve, small.multiples);

/** Every fifth is bad, from the second on. */
function signaturesOn(curve, count) {
  const random = draws(curve.name);
  return Array.from({ length: count }, (_, i) => {
    const [secret, message, valid] = [random.secret(curve), random.bytes(20), i % 5 !== 1];
    const signature = curve.sign(message, secret);
    return { signature, message: message.subarray(Number(!valid)), publicKey: curve.getPublicKey(secret), valid };
  });
}

describe('the lockstep', () => {
  const oneOfEachSize = PRIME.filter(({ name }) =>
    /^(secp(112r2|256.1|384r1)|brainpoolP(256|320)r1|glv174)$/.test(name),
  );

  test.each(onEachKernel(oneOfEachSize))('reaches R itself on %s', (_, curve) => {
    const items = signaturesOn(curve, 90);
    expect(curve.verifyMany(items)).toEqual(items.map(({ valid }) => valid));
    // Each walk starts with its sum, so the first signature's R is now at the start of the workspace.
    const instance = stateOf(curve.Point.BASE).group.main.enter();
    instance.call.vector_unpack(instance.io, instance.call.table_address(TableOf.point), 1);
    const u = stateOf(curve.Point.BASE).group.description.isomorphism ?? 1n;
    const x = curve.field.div(instance.readNumber(instance.io), curve.field.sqr(u));
    expect(x % curve.params.n).toBe(
      BigInt(`0x${Buffer.from(items[0].signature.subarray(0, items[0].signature.length / 2)).toString('hex')}`),
    );
  });

  test.each(onEachKernel(PRIME.filter(({ name }) => name === 'secp256r1')))(
    'fills up, and splits, on %s',
    (_, curve) => {
      const most = stateOf(curve.Point.BASE).group.main.enter().call.lockstep_capacity();
      expect(most).toBe(256);
      const all = signaturesOn(curve, most + 90);
      for (const items of [all.slice(0, most + 1), all])
        expect(curve.verifyMany(items)).toEqual(items.map(({ valid }) => valid));
    },
  );

  test.each(onEachKernel([small.curve]))('hands back the exceptional cases on %s', (_, curve) => {
    expectBatchVerdicts(curve, everyPair);
  });
});
