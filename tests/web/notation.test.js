import { expect, test } from 'vitest';
import { fieldName, parseField, parseInteger } from '../../web/explore/notation.js';

test.each([
  ['2^255 - 19', 2n ** 255n - 19n],
  ['p = 2²⁵⁵ − 19', 2n ** 255n - 19n],
  ['2n ** 255n - 19n', 2n ** 255n - 19n],
  ['2^{127}-1\n', 2n ** 127n - 1n],
  ['0xFFFFFFFF 00000001', 0xffffffff00000001n],
  ['0b101', 5n],
  ['1,000,003', 1000003n],
  ['1_000 003', 1000003n],
  ['２^５', 32n],
  ['2^3^2', 512n],
  ['-2^2 + 3·(4 + 1)', 11n],
  ['10 - 3 - 2', 5n],
])('%j is read as an integer', (text, value) => {
  expect(parseInteger(text)).toBe(value);
});

test.each([
  ['', /Type a number/],
  ['ffff', /with 0x/],
  ['12ab', /with 0x/],
  ['1.5', /“\.” is out of place/],
  ['1,5', /“,” is out of place/],
  ['(1 + 2', /ends too soon/],
  ['2^', /ends too soon/],
  ['2^-1', /negative/],
  ['9^9^9', /too large/],
  ['2^4000 * 2^4000', /too large/],
  ['1'.repeat(2001), /too long/],
])('bad integer %# is refused with the cause', (text, message) => {
  expect(() => parseInteger(text)).toThrow(message);
});

test.each(['x^233 + x^74 + 1', 'f(z) = z²³³ + z⁷⁴ + 1', '1+X^74+X^233', 't233 + t74 + 1', '[233, 74, 0]', '233,74,0'])(
  '%j is read as a polynomial',
  (text) => expect(parseField(text)).toEqual({ kind: 'binary', polynomial: [233, 74, 0] }),
);

test('a linear term, a prime and a bad term are told apart', () => {
  expect(parseField('x^127 + x + 1').polynomial).toEqual([127, 1, 0]);
  expect(parseField('GF(0xfb)')).toEqual({ kind: 'prime', p: 251n });
  expect(() => parseField('x^5 + 3x + 1')).toThrow(/“3x” is not a term/);
});

test.each([
  [{ kind: 'prime', p: 2n ** 255n - 19n }, 'GF(2²⁵⁵ − 19)'],
  [{ kind: 'prime', p: 65537n }, 'GF(2¹⁶ + 1)'],
  [{ kind: 'extension', p: 2n ** 31n - 19n, m: 6 }, 'GF((2³¹ − 19)⁶)'],
  [{ kind: 'extension', p: 7n, m: 3 }, 'GF(7³)'],
  [{ kind: 'binary', polynomial: [163, 7, 6, 3, 0] }, 'GF(2¹⁶³)'],
])('field %# has a short name', (field, name) => {
  expect(fieldName(field)).toBe(name);
});
