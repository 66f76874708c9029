import { createHash } from 'node:crypto';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { defineCurve, p256, primeField, secp112r1, secp112r2 } from '../../ts/index.js';
import { isPrime } from '../../ts/runtime/primality.js';
import { TUNED_CURVES } from '../../tools/modules/index.js';
import { moduleBytes } from '../support/builds.js';
import { memoryOf } from '../timing/binary-format.js';
import { seededKeys, text } from './support.js';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function memoryInUse() {
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
}

/** How many more bytes are in use after `work` has run a second time. */
function growthOver(work) {
  work(0.05);
  const before = memoryInUse();
  work(1);
  return memoryInUse() - before;
}

test('memory is flat over a million calls', () => {
  const [{ secretKey, publicKey }] = seededKeys(secp112r1, 1);
  const whole = secp112r1.getPublicKey(secretKey, false);
  let accepted = 0;
  const growth = growthOver((share) => {
    accepted = 0;
    for (let i = 0; i < share * 10_000; i++) {
      accepted += secp112r1.verify(secp112r1.sign(text(i), secretKey), text(i), publicKey);
      for (let j = 0; j < 49; j++)
        accepted += secp112r1.isValidPublicKey(whole) + secp112r1.isValidSecretKey(secretKey);
    }
  });
  expect(accepted).toBe(990_000);
  expect(growth).toBeLessThan(2 ** 20);
});

test('memory is flat over a thousand fields and curves made and dropped', () => {
  let candidate = 2n ** 61n + 1n;
  const growth = growthOver((share) => {
    for (let i = 0; i < share * 1000; i++) {
      do candidate += 2n;
      while (!isPrime(candidate));
      expect(primeField(candidate).inv(2n)).toBe((candidate + 1n) / 2n);
      if (i % 5 === 0) defineCurve({ field: secp112r1.field, ...secp112r1.params }).keygen();
    }
  });
  expect(growth).toBeLessThan(2 ** 21);
});

test('a tuned curve holds at most 2 MB of linear memory on any engine, and it cannot grow', () => {
  for (const [name, modules] of TUNED_CURVES) {
    const memories = modules.map((spec) => memoryOf(moduleBytes(spec.name)));
    for (const { initial, maximum } of memories) expect(maximum).toBe(initial);
    // Of itself a curve runs at most three kernels: for secrets, for public values, and on lanes.
    const pagesOf = (lanes) =>
      memories.filter((_, i) => Boolean(modules[i].only) === lanes).map(({ initial }) => initial);
    const running = [
      ...pagesOf(false)
        .sort((a, b) => b - a)
        .slice(0, 2),
      ...pagesOf(true),
    ];
    expect(2 ** 16 * running.reduce((sum, pages) => sum + pages), name).toBeLessThanOrEqual(2 ** 21);
  }
});

test('a message of 256 MB is copied in once, a slot at a time', () => {
  const [{ secretKey }] = seededKeys(p256, 1);
  const message = Buffer.alloc(2 ** 28, 'a message that does not repeat with the block');
  const expected = p256.sign(createHash('sha256').update(message).digest(), secretKey, {
    prehash: false,
    extraEntropy: false,
  });
  const copies = vi.spyOn(Object.getPrototypeOf(Uint8Array.prototype), 'set');
  const signature = p256.sign(message, secretKey, { extraEntropy: false });
  const copied = copies.mock.calls.reduce((sum, [bytes]) => sum + bytes.length, 0);
  copies.mockRestore();
  expect(signature).toEqual(expected);
  expect(copied).toBe(message.length + secretKey.length);
});

test("curves that share a module work as before after the engine's stack overflows inside their calls", () => {
  const curves = [secp112r1, secp112r2];
  const signers = curves.map((curve) => {
    const [{ secretKey }] = seededKeys(curve, 1);
    return () => curve.sign(text('m'), secretKey, { extraEntropy: false });
  });
  const expected = signers.map((sign) => sign());
  let overflows = 0;
  // On the way back up, each level has a little more room, so the calls are cut short at many different depths.
  function dive() {
    try {
      if (dive()) return true;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      overflows++;
    }
    signers[overflows % 2]();
    return true;
  }
  for (let i = 0; i < 40; i++) dive();
  expect(overflows).toBeGreaterThan(80);
  expect(signers.map((sign) => sign())).toEqual(expected);
});
