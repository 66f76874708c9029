// The conversions that everything else rests on, against naive ones.
import { expect, test } from 'vitest';
import { bigintToBytes, bytesToBigint, fromHex } from '../../ts/runtime/bytes.js';
import { integerPower } from '../../ts/runtime/integers.js';
import { draws, toHex, toInteger } from '../support/draws.js';

const random = draws('conversions');

test('bytes of every length go to a bigint or hex, and back', () => {
  for (let length = 140; length >= 0; length--) {
    const bytes = random.bytes(length).fill(0, 0, length % 3);
    expect(bytesToBigint(bytes)).toBe(toInteger(bytes));
    expect(bigintToBytes(toInteger(bytes), length)).toEqual(bytes);
    expect([toHex(bytes), toHex(bytes).toUpperCase()].map(fromHex)).toEqual([bytes, bytes]);
  }
});

test('only pairs of hex digits are hex', () => {
  const characters = Array.from({ length: 2 ** 16 }, (_, code) => String.fromCharCode(code));
  for (const place of [(each) => `${each}0`, (each) => `000${each}`]) {
    expect(characters.filter((each) => fromHex(place(each))).join('')).toBe('0123456789ABCDEFabcdef');
  }
  expect(fromHex('abc')).toBeUndefined();
});

test('integerPower is **', () => {
  for (const base of [0n, 1n, -3n, random.below(2n ** 100n)]) {
    for (let exponent = 0; exponent < 70; exponent++)
      expect(integerPower(base, exponent)).toBe(base ** BigInt(exponent));
  }
});
