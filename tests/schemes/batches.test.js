import { createHash } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { BoundCurve } from '../../ts/curve/bound-curve.js';
import { ed25519, schnorr, secp256k1 } from '../../ts/index.js';
import { onEachKernel } from '../support/kernels.js';
import { draws, toBytes, toHex, toInteger } from '../support/draws.js';
import { withRandomSource } from '../support/nonces.js';
import { L, fromLittleEndian, joined, littleEndian } from './model.js';

/** The same signature with `change` added to its s. */
const SHIFTS = {
  ed25519: (s, change) => littleEndian((fromLittleEndian(s) + L + change) % L),
  schnorr: (s, change) => toBytes((toInteger(s) + secp256k1.params.n + change) % secp256k1.params.n, 32),
};

describe.each(onEachKernel([ed25519, schnorr]))('%s', (title, curve) => {
  const random = draws(title);
  const good = Array.from({ length: 150 }, () => {
    const [secretKey, message] = [random.bytes(32), random.bytes(20)];
    return { signature: curve.sign(message, secretKey), message, publicKey: curve.getPublicKey(secretKey) };
  });
  const shifted = ({ signature, ...rest }, change) => ({
    ...rest,
    signature: joined(signature.subarray(0, 32), SHIFTS[curve.name](signature.subarray(32), change)),
  });
  const expectFound = (items) => expect(curve.verifyMany(items)).toEqual(items.map((item) => good.includes(item)));

  /** Runs `work`. Each sum first calls `onStart`, with its count of claims and the slot that has its weights' seed. */
  function watchingSums(onStart, work) {
    const enter = BoundCurve.prototype.enterWithWorkspace;
    const spy = vi.spyOn(BoundCurve.prototype, 'enterWithWorkspace').mockImplementation(function () {
      const instance = enter.call(this);
      const start_batch = (count) => (onStart(count, instance.slots.result), instance.call.start_batch(count));
      const writeMessage = (bytes) => instance.writeMessage(bytes);
      return { slots: instance.slots, writeMessage, call: { ...instance.call, start_batch } };
    });
    try {
      return work();
    } finally {
      spy.mockRestore();
    }
  }

  /** How many claims each sum had. */
  function sumsIn(items) {
    const counts = [];
    watchingSums(
      (count) => counts.push(count),
      () => expectFound(items),
    );
    return counts;
  }

  test('a good batch takes one sum, whatever its size, and with repeats', () => {
    for (const count of [8, 19, 20, 65, 150]) expect(sumsIn(good.slice(0, count))).toEqual([count]);
    expect(sumsIn(Array(70).fill(good[0]))).toEqual([70]);
    for (const count of [0, 1, 3]) expectFound(good.slice(0, count));
  });

  test('a batch past the size of one sum is split', () => {
    expect(sumsIn(Array.from({ length: 600 }, (_, i) => good[i % good.length]))).toEqual([256, 256, 88]);
  });

  test.each([
    ['dead', (bytes) => bytes],
    ['constant', (bytes) => bytes.fill(1)],
    ['failing', () => expect.unreachable()],
  ])('errors that would cancel under equal weights are found with a %s random source', (_, source) => {
    const items = good.slice(0, 30).with(3, shifted(good[3], 77n)).with(20, shifted(good[20], -77n));
    withRandomSource(source, () => expectFound(items));
  });

  test('errors made to cancel under the weights of a batch change its weights', () => {
    const honest = good.slice(0, 30);
    let seed;
    watchingSums(
      (_, slot) => (seed = slot.slice(0, 64)),
      () => expectFound(honest),
    );
    const weight = (i) => {
      const digest = createHash('sha512')
        .update(seed)
        .update(Uint8Array.of(i - (i % 4), 0, 0, 0))
        .digest();
      return toInteger(digest.subarray(16 * (i % 4), 16 * (i % 4) + 16));
    };
    const forged = honest.with(3, shifted(good[3], weight(21))).with(21, shifted(good[21], -weight(3)));
    expectFound(forged);
    // The control: with the honest batch's seed put back, they pass.
    expect(
      watchingSums(
        (_, slot) => slot.set(seed),
        () => curve.verifyMany(forged),
      ),
    ).not.toContain(false);
  });

  test('the weights depend on every part of every claim of a sum', () => {
    const items = Array.from({ length: 256 }, (_, i) => good[i % good.length]);
    const changes = ['signature', 'message', 'publicKey'].flatMap((member) =>
      [0, 255].map((i) => items.with(i, { ...items[i], [member]: good[7][member] })),
    );
    const seeds = [items, ...changes].map((batch) => {
      let first;
      watchingSums(
        (_, slot) => (first ??= toHex(slot.subarray(0, 64))),
        () => curve.verifyMany(batch),
      );
      return first;
    });
    expect(new Set(seeds).size).toBe(7);
  });

  test('a malformed item is false, and does not spoil the sum', () => {
    const [junk, short] = [new Uint8Array(64).fill(255), new Uint8Array(31)];
    const bad = [{ signature: junk }, { publicKey: junk.subarray(32) }, { signature: short }, { publicKey: short }];
    expect(sumsIn([...bad.map((member) => ({ ...good[0], ...member })), ...good])).toEqual([152]);
  });

  test('one bad item is found, and a batch of them stops trying sums', () => {
    for (const index of [0, 77, 149]) expectFound(good.with(index, shifted(good[index], 1n)));
    expect(sumsIn(good.map((item) => shifted(item, 1n)))).toEqual([150, 19]);
  });

  test('a bad item costs only its own sum, and many make the sums smaller', () => {
    const items = Array.from({ length: 1024 }, (_, i) => good[Math.floor((i * good.length) / 1024)]);
    const spoiled = (isBad) => items.map((item, i) => (isBad(i) ? shifted(item, 1n) : item));
    expect(sumsIn(spoiled((i) => i === 300))).toEqual([256, 256, ...Array(8).fill(32), 256, 256]);
    const counts = sumsIn(spoiled((i) => i % 100 === 50));
    expect(Math.max(...counts.slice(1))).toBeLessThan(128);
    expect(counts.reduce((sum, count) => sum + count)).toBeLessThan(1.5 * items.length);
  });

  test('under repeated keys, in any order and with any faults, it answers as verify does', () => {
    const signers = Array.from({ length: 5 }, () => curve.signer(random.bytes(32)));
    const junk = new Uint8Array(32).fill(255);
    const faults = [
      (item) => shifted(item, 1n),
      (item) => ({ ...item, publicKey: junk }),
      (item) => ({ ...item, publicKey: good[0].publicKey }),
      (item) => ({ ...item, signature: joined(junk, item.signature.subarray(32)) }),
      (item) => ({ ...item, signature: joined(item.signature.subarray(0, 32), junk) }),
    ];
    for (const odds of [400n, 30n, 3n]) {
      const items = Array.from({ length: 280 }, () => {
        const [signer, message] = [random.pick(signers), random.bytes(8)];
        const item = { signature: signer.sign(message), message, publicKey: signer.publicKey };
        return random.below(odds) === 0n ? random.pick(faults)(item) : item;
      });
      expect(curve.verifyMany(items)).toEqual(items.map((item) => curve.verify(...Object.values(item))));
    }
  });

  test('claims under one key meet in a sum, wherever they stand', () => {
    const items = Array.from({ length: 512 }, (_, i) => good[i % 2]);
    const seeds = [items, items.toSorted((a, b) => good.indexOf(a) - good.indexOf(b))].map((batch) => {
      const seen = [];
      watchingSums(
        (_, slot) => seen.push(toHex(slot.subarray(0, 64))),
        () => expectFound(batch),
      );
      return seen;
    });
    expect(seeds[0]).toHaveLength(2);
    expect(seeds[0]).toEqual(seeds[1]);
  });
});
