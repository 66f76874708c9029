import { afterEach, describe, expect, test, vi } from 'vitest';
import { ed25519, schnorr, secp256k1 } from '../../ts/index.js';
import { onEachKernel } from '../support/backends.js';
import { draws, toBytes, toInteger } from '../support/draws.js';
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

  /** Each sum draws its weights once. Returns how many claims each had. */
  function sumsIn(items) {
    const draw = vi.spyOn(crypto, 'getRandomValues');
    expectFound(items);
    return draw.mock.calls.map(([bytes]) => bytes.length / 16);
  }
  afterEach(() => vi.restoreAllMocks());

  test('a good batch takes one sum, whatever its size, and with repeats', () => {
    for (const count of [8, 19, 20, 65, 150]) {
      expect(sumsIn(good.slice(0, count))).toEqual([count]);
      vi.restoreAllMocks();
    }
    expect(sumsIn(Array(70).fill(good[0]))).toEqual([70]);
    for (const count of [0, 1, 3]) expectFound(good.slice(0, count));
  });

  test('a batch past the size of one sum is split', () => {
    expect(sumsIn(Array.from({ length: 4200 }, (_, i) => good[i % good.length]))).toEqual([4096, 104]);
  });

  test('errors that cancel are found, and would pass under equal weights', () => {
    const items = good.slice(0, 30).with(3, shifted(good[3], 77n)).with(20, shifted(good[20], -77n));
    expectFound(items);
    vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) => bytes.fill(1));
    expect(curve.verifyMany(items)).not.toContain(false);
  });

  test('a malformed item is false, and does not spoil the sum', () => {
    const [junk, short] = [new Uint8Array(64).fill(255), new Uint8Array(31)];
    const bad = [{ signature: junk }, { publicKey: junk.subarray(32) }, { signature: short }, { publicKey: short }];
    expect(sumsIn([...bad.map((member) => ({ ...good[0], ...member })), ...good])).toEqual([152]);
  });

  test('one bad item is found, and a batch of them stops trying sums', () => {
    for (const index of [0, 77, 149]) expectFound(good.with(index, shifted(good[index], 1n)));
    expect(sumsIn(good.map((item) => shifted(item, 1n)))).toEqual([150, 19, 19]);
  });
});
