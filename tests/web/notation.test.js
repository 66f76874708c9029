import { expect, test } from 'vitest';
import { fieldName } from '../../web/explore/names.js';
import { parseInteger } from '../../web/explore/notation.js';
import { parseField } from '../../web/explore/parse-field.js';

test.each([
  ['2^255 - 19', 2n ** 255n - 19n],
  ['p = 2²⁵⁵ − 19', 2n ** 255n - 19n],
  ['2n ** 255n - 19n', 2n ** 255n - 19n],
  ['2^{127}-1\n', 2n ** 127n - 1n],
  ['0xFFFFFFFF 00000001', 0xffffffff00000001n],
  ['p₁₉₂ = 2¹⁹² − 2⁶⁴ − 1', 2n ** 192n - 2n ** 64n - 1n],
  ['2²¹⁶3¹³⁷ − 1', 2n ** 216n * 3n ** 137n - 1n],
  ['2^8 \u2010 1 \u2011 1 \u2012 1', 253n],
  ['\uFEFF2^\u200B127 −\u00A01.', 2n ** 127n - 1n],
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

test.each([
  'x^233 + x^74 + 1',
  'f(z) = z²³³ + z⁷⁴ + 1',
  '1+X^74+X^233',
  't233 + t74 + 1',
  't^233 + t^74 + 1',
  'GF(2²³³)',
  '[233, 74, 0]',
  '233,74,0',
])('%j is read as a polynomial', (text) =>
  expect(parseField(text)).toEqual({ kind: 'binary', polynomial: [233, 74, 0] }),
);

test('a linear term, a prime and a bad term are told apart', () => {
  expect(parseField('x^127 + x + 1').polynomial).toEqual([127, 1, 0]);
  expect(parseField('GF(0xfb)')).toEqual({ kind: 'prime', p: 251n });
  expect(() => parseField('x^5 + 3x + 1')).toThrow(/“3x” is not a term/);
});

test.each([
  ['2^255 - 19', 'GF(2²⁵⁵ − 19)'],
  ['65537', 'GF(2¹⁶ + 1)'],
  ['2^256 - 2^32 - 977', 'GF(2²⁵⁶ − 2³² − 977)'],
  ['2^256 - 2^224 + 2^192 + 2^96 - 1', 'GF(2²⁵⁶ − 2²²⁴ + 2¹⁹² + 2⁹⁶ − 1)'],
  ['2^216 * 3^137 - 1', 'GF(2²¹⁶·3¹³⁷ − 1)'],
  ['(2^31 - 19)^6', 'GF((2³¹ − 19)⁶), x⁶ − 2'],
  ['343', 'GF(7³), x³ − 2'],
  ['GF(2^163)', 'GF(2¹⁶³), x¹⁶³ + x⁷ + x⁶ + x³ + 1'],
  ['x^233 + x^159 + 1', 'GF(2²³³), x²³³ + x¹⁵⁹ + 1'],
])('%s has a name of its own, which reads back as the same field', (text, name) => {
  expect(fieldName(parseField(text))).toBe(name);
  expect(parseField(name)).toEqual(parseField(text));
});

test.each([
  ['2^255 - 18', /reads as \d+, which is neither a prime/],
  ['x^8 + x^4 + 1', /reducible/],
  ['x^8 + x^4 + x + 1', /three or five terms/],
  ['2^1279 - 1', /limit is 2⁶⁴⁰/],
  ['2', /smallest field/],
  ['7^3, x^3 - 1', /reducible/],
])('%s is refused with the cause', (text, message) => {
  expect(() => parseField(text)).toThrow(message);
});
