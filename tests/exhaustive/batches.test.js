// verifyMany redoes alone whatever its lanes or its lockstep give up on, so one that never worked would go unnoticed.
import { describe, expect, test } from 'vitest';
import { stateOf } from '../../ts/curve/point.js';
import { TableOf } from '../../ts/runtime/binding.js';
import { releaseInstances } from '../../ts/runtime/instance.js';
import { KERNELS, NAMED, onEachKernel } from '../support/kernels.js';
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

/** Gives the verdicts with the one-lane table of multiples of G destroyed. A signature that verifies came from the lanes. */
function withoutFallback(curve, items, options) {
  const instance = stateOf(curve.Point.BASE).group.main.enterWith(TableOf.baseMultiples);
  const start = instance.call.table_address(TableOf.baseMultiples);
  instance.bytes.fill(0, start, start + instance.call.table_build(TableOf.baseMultiples));
  const oneLane = items.map(({ signature, message, publicKey }) =>
    curve.verify(signature, message, publicKey, options),
  );
  const lanes = curve.verifyMany(items, options);
  releaseInstances();
  return { lanes, oneLane };
}

if (KERNELS.includes('simd')) {
  describe('the lanes alone', () => {
    test.each(PRIME)('verify on $name', (curve) => {
      const items = signaturesOn(curve, 8);
      const { lanes, oneLane } = withoutFallback(curve.using('simd'), items);
      expect(lanes).toEqual(items.map(({ valid }) => valid));
      expect(oneLane).not.toContain(true);
    });

    test('answer all but the few exceptional cases on a small curve', () => {
      const items = everyPair.filter(({ valid }) => valid);
      const { lanes, oneLane } = withoutFallback(small.curve.using('simd'), items, { prehash: false });
      const share = (verdicts) => verdicts.filter(Boolean).length / items.length;
      expect(share(lanes)).toBeGreaterThan(0.9);
      expect(share(lanes)).toBeLessThan(1);
      expect(share(oneLane)).toBeLessThan(0.1);
    });
  });
}

describe('the lockstep', () => {
  const withoutLanes = (curves) => onEachKernel(curves).filter(([title]) => !title.endsWith('simd'));
  const oneOfEachSize = PRIME.filter(({ name }) =>
    /^(secp(112r2|256.1|521r1)|brainpoolP(320|512)r1|glv174)$/.test(name),
  );

  test.each(withoutLanes(oneOfEachSize))('reaches R itself on %s', (_, curve) => {
    const items = signaturesOn(curve, 57);
    expect(curve.verifyMany(items)).toEqual(items.map(({ valid }) => valid));
    // Each walk starts with its sum, so the first signature's R is now at the start of the workspace.
    const instance = stateOf(curve.Point.BASE).group.batch.enter();
    instance.call.vector_unpack(instance.io, instance.call.table_address(TableOf.point), 1);
    const u = stateOf(curve.Point.BASE).group.description.isomorphism ?? 1n;
    const x = curve.field.div(instance.readNumber(instance.io), curve.field.sqr(u));
    expect(x % curve.params.n).toBe(
      BigInt(`0x${Buffer.from(items[0].signature.subarray(0, items[0].signature.length / 2)).toString('hex')}`),
    );
  });

  test.each(withoutLanes(PRIME.filter(({ name }) => name === 'secp256r1')))(
    'fills up, and splits, on %s',
    (_, curve) => {
      const most = stateOf(curve.Point.BASE).group.batch.enter().call.lockstep_capacity();
      expect(most).toBe(256);
      const all = signaturesOn(curve, most + 1);
      for (const items of [all.slice(1), all]) expect(curve.verifyMany(items)).toEqual(items.map(({ valid }) => valid));
    },
  );

  test.each(withoutLanes([small.curve]))('hands back the exceptional cases on %s', (_, curve) => {
    expectBatchVerdicts(curve, everyPair);
  });
});
