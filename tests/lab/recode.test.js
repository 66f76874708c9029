import { describe, expect, test } from 'vitest';
import { seededValues } from '../../bench/experiments/workloads/seeded.js';
import { recode } from '../../ts/lab/index.js';

const upTo = (bound) => Array.from({ length: bound }, (_, k) => BigInt(k));
const LARGE = [...seededValues(30, 1n << 640n), (1n << 640n) - 1n, 1n << 639n, ((1n << 300n) - 1n) << 200n];
const SCALARS = [...upTo(2048), ...LARGE];

const valueOf = (digits, radix = 2n) => digits.reduceRight((sum, digit) => sum * radix + BigInt(digit), 0n);
const places = (digits) => digits.flatMap((digit, i) => (digit ? [i] : []));
const spaced = (at, distance) => at.every((place, i) => i === 0 || place - at[i - 1] >= distance);
const oddBelow = (digits, bound) => digits.every((d) => d === 0 || (d % 2 !== 0 && Math.abs(d) < bound));

/** The scalars whose digits have the wrong value, a leading zero or the wrong form. */
const faults = (name, options, hasForm, radix) =>
  SCALARS.filter((k) => {
    const digits = recode(k, name, options);
    return valueOf(digits, radix) !== k || digits.at(-1) === 0 || !hasForm(digits, k);
  });

function naiveNaf(k, width) {
  const digits = [];
  for (; k > 0n; k >>= 1n) {
    const digit = k % 2n ? BigInt.asIntN(width, k) : 0n;
    digits.push(Number(digit));
    k -= digit;
  }
  return digits;
}

function naiveWindows(signed, width) {
  const digits = signed.map(() => 0);
  for (let top = signed.length - 1; top >= 0; top--) {
    if (signed[top] === 0) continue;
    const low = signed.findIndex((digit, i) => i > top - width && digit !== 0);
    digits[low] = Number(valueOf(signed.slice(low, top + 1)));
    top = low;
  }
  return digits.slice(0, (places(digits).at(-1) ?? -1) + 1);
}

/** From the running balance of ones and zeros, written out in full. */
function naiveKoyamaTsuruoka(k) {
  const digits = k ? [...k.toString(2)].reverse().map(Number) : [];
  const balance = [0];
  for (const bit of digits) balance.push(balance.at(-1) + 2 * bit - 1);
  const rewrite = (start, end) => {
    for (let i = start; i <= end; i++) digits[i] = i === start ? -1 : i === end ? 1 : digits[i] - 1;
  };
  let [lowest, highest] = [0, undefined];
  balance.forEach((value, i) => {
    if (highest === undefined) {
      if (value < balance[lowest]) lowest = i;
      else if (value === balance[lowest] + 3) highest = i;
    } else if (value > balance[highest]) highest = i;
    else if (value === balance[highest] - 3) {
      rewrite(lowest, highest);
      [lowest, highest] = [i, undefined];
    }
  });
  if (highest !== undefined) rewrite(lowest, balance.length - 1);
  return digits;
}

/** Algorithm 2, from the bottom up, until 2 w bits are left. */
function naiveMiyaji(k, width) {
  const digits = [];
  for (; k > 0n && (k % 2n === 0n || k >> BigInt(2 * width) > 0n); k >>= 1n) {
    digits.push(k % 2n ? Number(BigInt.asIntN(width + 1, k)) : 0);
    k -= BigInt(digits.at(-1));
  }
  return [...digits, ...naiveWindows([...k.toString(2)].reverse().map(Number), width)];
}

const same = (a, b) => String(a) === String(b);

describe('every small scalar, and some of 640 bits', () => {
  test('binary', () => {
    expect(faults('binary', {}, (digits) => digits.every((d) => d === 0 || d === 1))).toEqual([]);
  });

  test('naf', () => {
    expect(faults('naf', {}, (digits) => oddBelow(digits, 2) && spaced(places(digits), 2))).toEqual([]);
  });

  test.each([2, 3, 4, 5, 6, 7, 8])('wnaf of width %i', (width) => {
    const hasForm = (digits) => oddBelow(digits, 2 ** (width - 1)) && spaced(places(digits), width);
    expect(faults('wnaf', { width }, hasForm)).toEqual([]);
  });

  test('signed-radix-16', () => {
    expect(faults('signed-radix-16', {}, (digits) => digits.every((d) => d >= -7 && d <= 8), 16n)).toEqual([]);
  });

  describe.each([1, 2, 3, 4, 7])('windows of width %i', (width) => {
    test.each([
      ['miyaji', (k) => naiveMiyaji(k, width)],
      ['morain-olivos', (k) => naiveWindows(naiveNaf(k, 2), width)],
      ['koyama-tsuruoka', (k) => naiveWindows(naiveKoyamaTsuruoka(k), width)],
    ])('%s', (name, naive) => {
      expect(faults(name, { width }, (digits, k) => oddBelow(digits, 2 ** width) && same(digits, naive(k)))).toEqual(
        [],
      );
    });
  });

  test("jsf has Solinas's three properties", () => {
    const pairs = [
      ...upTo(80).flatMap((a) => upTo(80).map((b) => [a, b])),
      ...LARGE.map((k, i) => [k, LARGE.at(i - 1)]),
    ];
    const wrong = pairs.filter((pair) => {
      const rows = recode(pair, 'jsf');
      const empty = (i) => !rows[0][i] && !rows[1][i];
      const sparse = rows[0].every((_, i) => empty(i) || empty(i + 1) || empty(i + 2));
      const adjacent = rows.every((row, r) =>
        row.every((d, i) => !d || !row[i + 1] || (d === row[i + 1] && !rows[1 - r][i] && rows[1 - r][i + 1])),
      );
      const shaped = rows.every((row) => oddBelow(row, 2) && row.length === rows[0].length);
      return (
        !same(
          rows.map((row) => valueOf(row)),
          pair,
        ) ||
        !sparse ||
        !adjacent ||
        !shaped
      );
    });
    expect(wrong).toEqual([]);
  });
});

test("Miyaji, Ono and Cohen's example: 186807 = 2⁶(2⁵(2³·11 + 3) + 7) − 9", () => {
  const digits = recode(186807n, 'miyaji');
  expect(Object.fromEntries(places(digits).map((i) => [i, digits[i]]))).toEqual({ 0: -9, 6: 7, 11: 3, 14: 11 });
});

test.each([
  [[7, 'naf'], 'INVALID_TYPE', /scalar must be a bigint/],
  [[-1n, 'naf'], 'INVALID_ARGUMENT', /negative/],
  [[1n << 640n, 'naf'], 'LIMIT_EXCEEDED', /below 2\^640/],
  [[1n, 'toString'], 'INVALID_OPTION', /name must be one of/],
  [[1n, 'naf', { width: 3 }], 'INVALID_OPTION', /no width/],
  [[1n, 'wnaf', { width: 9 }], 'INVALID_OPTION', /2 to 8/],
  [[1n, 'miyaji', { width: 0 }], 'INVALID_OPTION', /1 to 7/],
  [[1n, 'miyaji', { width: 2.5 }], 'INVALID_OPTION', /whole number/],
  [[1n, 'miyaji', { window: 4 }], 'INVALID_OPTION', /Unknown name 'window'/],
  [[1n, 'jsf'], 'INVALID_TYPE', /two bigints/],
  [[[1n, 2], 'jsf'], 'INVALID_TYPE', /pair\[1\]/],
])('bad input %# is refused', (values, code, message) => {
  expect(() => recode(...values)).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
