import { expect, test } from 'vitest';
import { fieldName } from '../../bench/notation/names.js';
import { parseInteger } from '../../bench/notation/integers.js';
import { parseField } from '../../bench/notation/fields.js';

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
  ['2^216 3^137 - 1', 2n ** 216n * 3n ** 137n - 1n],
  ['2^{216} 3^{137} - 1', 2n ** 216n * 3n ** 137n - 1n],
  ['101101₂', 45n],
  ['(10 1101)₂ + 1', 46n],
  ['101101_{2}', 45n],
  ['2D₁₆', 45n],
  ['0b10 1101', 45n],
  ['62771017353\n86680763835 79', 627710173538668076383579n],
  ['1 000 * 2^3', 8000n],
])('%j is read as an integer', (text, value) => {
  expect(parseInteger(text)).toBe(value);
});

test.each([
  ['', /Type a number/],
  ['ffff', /with 0x/],
  ['12ab', /with 0x/],
  ['1.5', /“\.” is out of place/],
  ['1,5', /“,” is out of place/],
  ['2^4 3', /“2\^4 3” has no sign/],
  ['2^32 1', /in a link is %2B/],
  ['2^32 977', /no sign/],
  ['2³² 977', /no sign/],
  ['2^32 2^5', /no sign/],
  ['3 127^2', /no sign/],
  ['0x10 2^5', /no sign/],
  ['12 34', /no sign/],
  ['1012₂', /0s and 1s/],
  ['0b102', /0s and 1s/],
  ['12₃', /“_” is out of place/],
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
  'GF(2)[x]/(x^233 + x^74 + 1)',
  '𝔽₂[t]/⟨t²³³ + t⁷⁴ + 1⟩',
  'f (z) = z²³³ + z⁷⁴ + 1',
  String.raw`\mathrm{GF}(2^{233})`,
  String.raw`$\mathbb{F}_{2^{233}}$`,
  String.raw`\mathbb F_2[x]/\left(x^{233}+x^{74}+1\right)`,
  'GF(2ᵐ), m = 233',
  'GF(2^m) with m = 233, f(x) = x^m + x^74 + 1.',
])('%j is read as a polynomial', (text) =>
  expect(parseField(text)).toEqual({ kind: 'binary', polynomial: [233, 74, 0] }),
);

test.each([
  'GF(p⁶), p = 2³¹ − 19',
  'p = 2^31 - 19, GF(p^6)',
  'GF(p^m), where p = 2^31 - 19 and m = 6',
  'GF(p)[x]/(x^6 - 2), p = 2^31 - 19',
  String.raw`\mathbb{F}_{p^6}, p = 2^{31} - 19, x^6 - ω, ω = 2`,
  'Fp^6; p = 2147483629',
])('%j is read as Smart’s extension field', (text) =>
  expect(parseField(text)).toEqual({ kind: 'extension', p: 2n ** 31n - 19n, m: 6, omega: 2n }),
);

test.each([
  ['GF(2239)', 'GF(2^239)'],
  ['F2163', 'F2^163'],
  ['2255 − 19', '2^255 - 19'],
  ['p = 2160 − 47', 'p = 2^160 - 47'],
  ['2192 − 237', '2^192 - 237'],
  ['2256 − 2224 + 2192 + 296 − 1', '2^256 - 2^224 + 2^192 + 2^96 - 1'],
  ['(231 − 19)6', '(2^31 - 19)^6'],
  ['261 − 1', '2^61 - 1'],
])('%j has lost its superscripts, and the suggestion is a field', (text, meant) => {
  expect(() => parseField(text)).toThrow(`Did you mean ${meant}?`);
  expect(parseField(meant)).toHaveProperty('kind');
});

test('a small prime that starts with 2 is still a prime', () => {
  expect(['2239', 'GF(251)', 'GF(23)', '256 + 1'].map((text) => parseField(text).p)).toEqual([2239n, 251n, 23n, 257n]);
});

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
  ['GF(p^6)', /“p” cannot be read. Write a field like/],
  ['2^31 - 19, m = 6', /“m = 6” is not a polynomial/],
  ['GF(4)[x]/(x^2 + x + 1)', /only prime fields/],
  ['GF(3)[x]/(x^999999999 - 2)', /too large/],
  ['GF(2)[x]/(x^5 + x^2 + 1), x^5 + x^3 + 1', /left over/],
  ['GF(2^5), x^5 + x^2 + 1, x^5 + x^3 + 1', /left over/],
])('%s is refused with the cause', (text, message) => {
  expect(() => parseField(text)).toThrow(message);
});
