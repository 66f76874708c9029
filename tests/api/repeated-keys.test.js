// verifyMany gives a key with many signatures a table, for that call.
import { describe, expect, test, vi } from 'vitest';
import { BoundCurve } from '../../ts/curve/bound-curve.js';
import { p256, secp160r1, secp256k1, sect163k1, sect233r1, smartOef186 } from '../../ts/index.js';
import { TableOf } from '../../ts/runtime/binding.js';
import { draws, scalarBytes } from '../support/draws.js';

const ENOUGH = 90;

describe.each([p256, secp256k1, secp160r1, sect163k1, sect233r1, smartOef186])('$name', (curve) => {
  const random = draws(curve.name);

  /** Every seventh is bad. */
  function underNewKey(count, options) {
    const secret = random.secret(curve);
    const publicKey = curve.getPublicKey(secret);
    return Array.from({ length: count }, (_, i) => {
      const [message, valid] = [random.bytes(20), i % 7 !== 0];
      const signature = curve.sign(message, secret, options);
      return { signature, message: message.subarray(Number(!valid)), publicKey, valid };
    });
  }

  const inTurn = (...lists) => lists[0].flatMap((_, i) => lists.flatMap((list) => list.slice(i, i + 1)));

  /** Checks the verdicts. Gives how often the module changed to another key's table. */
  function tablesFor(items, options) {
    const spy = vi.spyOn(BoundCurve.prototype, 'enterWith');
    try {
      expect(curve.verifyMany(items, options)).toEqual(items.map(({ valid }) => valid));
      const records = spy.mock.calls.filter(([kind]) => kind === TableOf.point).map(([, record]) => record);
      return records.filter((record, i) => record !== records[i - 1]).length;
    } finally {
      spy.mockRestore();
    }
  }

  test('a repeated key gets one table, and a rare one none', () => {
    const rare = [underNewKey(19), underNewKey(2), underNewKey(1)];
    expect(tablesFor(inTurn(...rare))).toBe(0);
    expect(tablesFor(inTurn(underNewKey(ENOUGH), underNewKey(ENOUGH), ...rare))).toBe(2);
  });

  test('signatures that fail before their multiplication earn no table', () => {
    const options = { lowS: true };
    const { n } = curve.params;
    const spoilt = (item, r, s) => ({
      ...item,
      signature: Uint8Array.of(...scalarBytes(curve, r), ...scalarBytes(curve, s)),
      valid: false,
    });
    const items = underNewKey(ENOUGH);
    for (const [r, s] of [
      [0n, 1n],
      [1n, 0n],
      [n, 1n],
      [1n, n],
      [1n, n - 1n],
    ]) {
      expect(tablesFor([...items.slice(0, 5), ...items.map((item) => spoilt(item, r, s))], options)).toBe(0);
    }
    expect(
      tablesFor(
        items.map((item) => spoilt(item, 1n, 1n)),
        options,
      ),
    ).toBe(1);
  });

  test('a key counts by its bytes, and may come as a point, with a table or without', () => {
    const items = underNewKey(ENOUGH);
    const point = () => curve.Point.fromBytes(items[0].publicKey);
    const precomputed = point().precompute();
    const forms = [() => items[0].publicKey.slice(), point, (i) => (i % 2 ? precomputed : point())];
    for (const form of forms) expect(tablesFor(items.map((item, i) => ({ ...item, publicKey: form(i) })))).toBe(1);
  });

  test('a repeated key that is off the curve fails all of its items, and no others', () => {
    const items = underNewKey(ENOUGH);
    const publicKey = curve.Point.fromBytes(items[0].publicKey).toBytes(false);
    publicKey[publicKey.length - 1] ^= 1;
    expect(
      tablesFor(
        inTurn(
          items.map((item) => ({ ...item, publicKey, valid: false })),
          items,
        ),
      ),
    ).toBe(1);
  });

  test('the options hold under a table', () => {
    const options = { format: 'der', hash: 'sha512' };
    // Under lowS, only about half of them count towards a table.
    const items = underNewKey(3 * ENOUGH, { ...options, lowS: false });
    const isLow = ({ signature, message, publicKey }) =>
      curve.verify(signature, message, publicKey, { ...options, lowS: true });
    expect(items.some((item) => item.valid && !isLow(item))).toBe(true);
    expect(tablesFor(items, { ...options, lowS: false })).toBe(1);
    expect(
      tablesFor(
        items.map((item) => ({ ...item, valid: isLow(item) })),
        { ...options, lowS: true },
      ),
    ).toBe(1);
  });
});
