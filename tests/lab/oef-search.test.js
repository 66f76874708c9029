import { describe, expect, it } from 'vitest';
import { fieldsOf } from '../../bench/experiments/sizes/fields.js';
import { extensionField } from '../../ts/field/extension.js';
import { primeFactors } from '../../ts/lab/factors.js';
import { PAPER_OEFS } from '../../ts/lab/oef-fields.js';
import { searchOefs } from '../../ts/lab/oef-search.js';

const upTo = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);
const isPrime = (n) => upTo(2, Math.floor(Math.sqrt(n))).every((d) => n % d);

function orderOf(omega, p) {
  let order = 1;
  for (let power = omega; power !== 1; power = (power * omega) % p) order++;
  return order;
}

/** Theorem 2, word for word. */
function isIrreducible(p, m, omega) {
  const e = orderOf(omega, p);
  const factors = upTo(2, m).filter((r) => m % r === 0 && isPrime(r));
  return factors.every((r) => e % r === 0 && ((p - 1) / e) % r !== 0) && (m % 4 !== 0 || p % 4 === 1);
}

describe('searchOefs for a double', () => {
  const inDoubles = (minBits, maxBits, more) => searchOefs({ wordBits: 'double', minBits, maxBits, ...more }).fields;

  it('finds the fields of `sizes`, with the fewest coefficients first', () => {
    for (const { p, m, omega } of fieldsOf('extension', (kind) => kind !== 'wide')) {
      const bits = m * p.toString(2).length;
      expect(inDoubles(bits, bits, { omega: 2n, limit: 1000 })).toContainEqual({ p, m, omega });
    }
    expect(inDoubles(160, 200)[0].m).toBe(7);
  });

  it.each([
    [2, 60],
    [160, 200],
    [250, 270],
    [600, 640],
  ])('gives only exact columns from %i to %i bits', (least, most) => {
    const fields = inDoubles(least, most, { sign: 'both', limit: 300 });
    expect(fields.length).toBeGreaterThan(0);
    for (const { p, m, omega } of fields) {
      const weight = 1n + (omega > p / 2n ? p - omega : omega) * BigInt(m - 1);
      expect(weight * (p + 3n) ** 2n + p <= 2n ** 53n, `${p}^${m}`).toBe(true);
      expect(m * Math.round(Math.log2(Number(p)))).toSatisfy((bits) => bits >= least && bits <= most);
    }
  });
});

describe('searchOefs', () => {
  const rules = [
    ['any', (p, m) => upTo(2, Math.min(p - 1, 60)).find((omega) => isIrreducible(p, m, omega))],
    [3n, (p, m) => p > 3 && isIrreducible(p, m, 3) && 3],
    ['primitive-2', (p, m) => orderOf(2, p) === p - 1 && (p - 1) % m === 0 && 2],
  ];
  it.each(rules)('finds every field on small words, with omega %s', (omega, naiveOmega) => {
    for (const wordBits of upTo(2, 11)) {
      const primes = upTo(1, Math.floor(2 ** (wordBits / 2))).map((c) => 2 ** wordBits - c);
      const expected = primes
        .filter((p) => p > 2 && isPrime(p))
        .flatMap((p) => upTo(2, 32).map((m) => [p, m, naiveOmega(p, m)]))
        .filter(([, , found]) => found)
        .map(([p, m, found]) => ({ p: BigInt(p), m, omega: BigInt(found) }));
      expect(searchOefs({ wordBits, minBits: 0, maxBits: 640, omega })).toEqual({ fields: expected, complete: true });
    }
  });

  it.each([
    ['plus', [1]],
    ['both', [-1, 1]],
  ])('finds every field with sign %s', (sign, signs) => {
    const [, naiveOmega] = rules[0];
    for (const wordBits of upTo(2, 10)) {
      const expected = upTo(1, Math.floor(2 ** (wordBits / 2)))
        .flatMap((c) => signs.map((s) => 2 ** wordBits + s * c))
        .filter((p) => p > 2 && isPrime(p))
        .flatMap((p) => upTo(2, 32).map((m) => [p, m, naiveOmega(p, m)]))
        .filter(([, , found]) => found)
        .map(([p, m, found]) => ({ p: BigInt(p), m, omega: BigInt(found) }));
      const search = searchOefs({ wordBits, minBits: 0, maxBits: 640, sign, limit: 1000 });
      expect(search).toEqual({ fields: expected, complete: true });
    }
  });

  it('gives only fields over 2^n + c that extensionField takes', () => {
    const { fields } = searchOefs({ wordBits: 32, minBits: 570, maxBits: 640, sign: 'plus', limit: 20 });
    expect(new Set(fields.map(({ m }) => m))).toEqual(new Set([18, 19]));
    for (const found of fields) expect(extensionField(found).pow(found.p, BigInt(found.m))).toBe(found.omega);
  });

  it("meets 2^63 − 165 before the paper's example, and gives fields that extensionField takes", () => {
    const { fields } = searchOefs({ wordBits: 63, minBits: 120, maxBits: 260, omega: 'primitive-2', limit: 8 });
    expect(fields[0].p).toBe(2n ** 63n - 165n);
    expect(fields.filter(({ p }) => p === 2n ** 63n - 259n).map(({ m }) => m)).toEqual([2, 3, 4]);
    for (const found of fields) {
      const F = extensionField(found);
      expect(F.pow(found.p, BigInt(found.m))).toBe(found.omega);
    }
  });

  it.each(PAPER_OEFS)('finds $name', ({ id, definition: { p, m, omega } }) => {
    const wordBits = Number.parseInt(id);
    const { fields } = searchOefs({ wordBits, minBits: wordBits * m, maxBits: wordBits * m, omega, limit: 20 });
    expect(fields).toContainEqual({ p, m, omega });
  });

  it('says when it stops at the limit, and only if there are more', () => {
    const query = { wordBits: 16, minBits: 160, maxBits: 240 };
    const { fields } = searchOefs(query);
    expect(searchOefs({ ...query, limit: fields.length })).toEqual({ fields, complete: true });
    const note = expect.stringMatching(/limit of 2/);
    expect(searchOefs({ ...query, limit: 2 })).toEqual({ fields: fields.slice(0, 2), complete: false, note });
  });

  it('gives up on a search that finds nothing, and says where', () => {
    const note = expect.stringMatching(/c = 65536.*up to 4294967296/);
    const squareOmega = { wordBits: 64, minBits: 640, maxBits: 640, omega: 4n };
    expect(searchOefs(squareOmega)).toEqual({ fields: [], complete: false, note });
  });

  const good = { wordBits: 32, minBits: 160, maxBits: 200 };
  it.each([
    [null, 'INVALID_TYPE', /^query must be an object/],
    [{ ...good, bits: 8 }, 'INVALID_OPTION', /'bits'/],
    [{ ...good, wordBits: '32' }, 'INVALID_TYPE', /^wordBits must be a number/],
    [{ ...good, wordBits: 65 }, 'LIMIT_EXCEEDED', /^wordBits .* 2 to 64/],
    [{ ...good, minBits: NaN }, 'INVALID_ARGUMENT', /^minBits/],
    [{ ...good, maxBits: Infinity }, 'LIMIT_EXCEEDED', /^maxBits .* 640/],
    [{ ...good, minBits: 201 }, 'INVALID_ARGUMENT', /above maxBits/],
    [{ ...good, wordBits: 4 }, 'INVALID_ARGUMENT', /^No degree/],
    [{ ...good, omega: 2 }, 'INVALID_OPTION', /^omega/],
    [{ ...good, omega: 2n ** 32n }, 'INVALID_OPTION', /^omega/],
    [{ ...good, sign: '+' }, 'INVALID_OPTION', /^sign/],
    [{ ...good, wordBits: 64, sign: 'plus' }, 'LIMIT_EXCEEDED', /^2\^64 \+ c is too large/],
    [{ ...good, limit: 0 }, 'INVALID_ARGUMENT', /^limit/],
  ])('names the fault in case %#', (query, code, message) => {
    expect(() => searchOefs(query)).toThrow(message);
    expect(() => searchOefs(query)).toThrow(expect.objectContaining({ name: 'FieldcurveError', code }));
  });
});

it.each([
  [2n ** 63n - 260n, [2n, 3n, 7n, 107n, 342062455008707n]],
  [4294967291n * 2147483647n, [2147483647n, 4294967291n]],
  [257n ** 2n * 263n ** 3n, [257n, 263n]],
  [65537n ** 2n, [65537n]],
])('factors %s', (n, factors) => {
  expect(primeFactors(n).sort((a, b) => (a < b ? -1 : 1))).toEqual(factors);
});
