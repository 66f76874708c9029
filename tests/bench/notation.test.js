import { expect, test } from 'vitest';
import { withExponents } from '../../bench/notation/exponents.js';
import { fieldName } from '../../bench/notation/names.js';
import { parseInteger } from '../../bench/notation/integers.js';
import { parseEntrant } from '../../bench/notation/entrants.js';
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
  ['2 147 483 629', 2147483629n],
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
  ['2 255 − 19', /Did you mean 2\^255 - 19\?/],
  ['3 400', /Did you mean 3\^400\?/],
  ['1012₂', /0s and 1s/],
  ['0b102', /0s and 1s/],
  ['12₃', /Part of it is out of place/],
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
  'GF(2^233), m = 233',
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
  'p = 2^31 - 19, m = 6',
  'p = 2^31 - 19, m = 6, P(x) = x^6 - 2',
  'p = 2^31 - 19, m = 6, P(x) = x^m - 2',
  'm = 6, p = 2^31 - 19, ω = 2',
  '(2^31 - 19)^6, x6 − 2',
  String.raw`\(p = 2^{31} - 19 \quad m = 6\)`,
  String.raw`GF(p^6),\ p = 2^{31}~-~19,\qquad x^6 - \omega, \omega = 2`,
  String.raw`\[\mathbb{F}_{p^6} \text{ where } p = 2^{31} - 19\]`,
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
  ['2 255 − 19', '2^255 - 19'],
  ['GF(2 163)', 'GF(2^163)'],
  ['(2 31 − 19) 6, x6 − 2', '(2^31 - 19)^6, x^6 - 2'],
  ['F ₂₁₉₁', 'F2^191'],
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
  ['2^31 - 19, Q = 6', /“6” is not a polynomial/],
  [`GF(p)${', p = p*p*p*p'.repeat(20)}`, /too long/],
  ['GF(2^233), m = 163', /degree 233, and not 163/],
  ['m = 233', /Did you mean GF\(2\^233\)/],
  ['p = 2^61 - 1, m = 3, x^2 - 37', /must be x³ − ω/],
  ['p = 2^61 - 1, m = 99999999999', /too large/],
  ['p = 2^61 - 1, m = 0', /at least 1/],
  ['2^255 - 19, ω = 2', /Only an extension/],
  ['x^6 - 7', /For an extension of an odd prime/],
  ['GF(4)[x]/(x^2 + x + 1)', /only prime fields/],
  ['GF(3)[x]/(x^999999999 - 2)', /too large/],
  ['GF(2)[x]/(x^5 + x^2 + 1), x^5 + x^3 + 1', /left over/],
  ['GF(2^5), x^5 + x^2 + 1, x^5 + x^3 + 1', /left over/],
])('%s is refused with the cause', (text, message) => {
  expect(() => parseField(text)).toThrow(message);
});

const nameOf = (text) => {
  const entrant = parseEntrant(text);
  return 'field' in entrant ? entrant.name : fieldName(entrant.definition, 'whole');
};

test.each([
  'NIST P-384',
  'Curve P-384',
  'P–384',
  'P 384',
  'P-384.',
  '“P-384”',
  String.raw`\textsf{P-384}`,
  'P-384 = secp384r1',
  'the NIST curve P-384 (secp384r1)',
  '1.3.132.0.34',
])('%j is a curve', (text) => expect(nameOf(text)).toBe('secp384r1'));

const BRAINPOOL = 'A9FB57DBA1EEA9BC3E660A909D838D726E3BF623D52620282013481D1F6E5377';

test.each([
  BRAINPOOL,
  `p = ${BRAINPOOL}`,
  `GF(${BRAINPOOL})`,
  BRAINPOOL.replace(/.{8}/g, '$& '),
  BRAINPOOL.replace(/.{40}/, '$&\n      '),
  `00${BRAINPOOL.toLowerCase().replace(/../g, ':$&')}`,
])('%j is a prime in hexadecimal', (text) => expect(parseEntrant(text).order).toBe(BigInt(`0x${BRAINPOOL}`)));

test('a prime in hexadecimal may start as a field’s letter does', () => {
  expect(parseEntrant('F000000D').order).toBe(0xf000000dn);
  expect(parseEntrant('FFFFFFFF 00000001').order).toBe(2n ** 64n - 2n ** 32n + 1n);
});

// Formulas in the five papers' own notation, as their LaTeX and their tables have them.
test.each([
  [String.raw`$\underline{K_1} = \underline{\mathbb{F}}_p$, where $p = 2^{192} - 2^{64} - 1$.`, 'GF(2¹⁹² − 2⁶⁴ − 1)'],
  [String.raw`$$p = 2^{192} - 2^{64} - 1 = f\left(2^{64}\right).$$`, 'GF(2¹⁹² − 2⁶⁴ − 1)'],
  [
    String.raw`$K_2 = \mathbb{F}_{p^n} = \mathbb{F}_p[z]/(z^6 - 2)$, where $p = 2^{31} - 19$.`,
    'GF((2³¹ − 19)⁶), x⁶ − 2',
  ],
  [String.raw`$K_3 = \mathbb{F}_{2^n} = \mathbb{F}_2[z]/(z^{191} + z^9 + 1)$.`, 'GF(2¹⁹¹), x¹⁹¹ + x⁹ + 1'],
  [String.raw`$\mathbb{F}_{2^{191}}$`, 'GF(2¹⁹¹), x¹⁹¹ + x⁹ + 1'],
  ['the curve labelled P-192 by NIST', 'secp192r1'],
  ['secp192r1 in SECG and prime192v1 in ANSI X9.62', 'secp192r1'],
  [String.raw`\mathbb{F}_p with $p = 2^{174} - 3$`, 'GF(2¹⁷⁴ − 3)'],
  [String.raw`the prime field \mathbb{F}_p with $p = 2^{174} - 3$`, 'GF(2¹⁷⁴ − 3)'],
  [String.raw`$\mathbb{F}_{2^{163}}$.`, 'GF(2¹⁶³), x¹⁶³ + x⁷ + x⁶ + x³ + 1'],
  [String.raw`a definition field \mathbb{F}_{p_1} : $p_1 = 2^{160} - 2013$`, 'GF(2¹⁶⁰ − 2013)'],
  [String.raw`$E_2/\mathbb{F}_{p_2}(p_2 = 2^{169} - 1825)$`, 'GF(2¹⁶⁹ − 1825)'],
  ['$GF(2^{155})$', 'GF(2¹⁵⁵), x¹⁵⁵ + x⁶² + 1'],
  ['$GF((2^{61} - 1)^3)$', 'GF((2⁶¹ − 1)³), x³ − 5'],
  ['$p = 2^{63} - 259$', 'GF(2⁶³ − 259)'],
  ...[2, 3, 4].map((m) => [`$GF((2^{63} - 259)^${m})$`, withExponents(`GF((2^63 − 259)^${m}), x^${m} − 2`)]),
  ...[
    [8, 15, 20, 7],
    [8, 5, 25, 6],
    [8, 15, 30, 7],
    [16, 165, 10, 2],
    [16, 243, 12, 2],
    [16, 165, 15, 2],
    [32, 5, 5, 2],
    [32, 387, 6, 2],
    [32, 1053, 7, 2],
    [61, 1, 3, 37],
    [63, 259, 3, 2],
    [63, 259, 4, 2],
  ].map(([n, c, m, omega]) => [
    `$2^{${n}} - ${c}$\t$x^{${m}} - ${omega}$`,
    withExponents(`GF((2^${n} − ${c})^${m}), x^${m} − ${omega}`),
  ]),
])('%s is read as in its paper', (text, name) => expect(nameOf(text)).toBe(name));

test.each([
  ['P-256 = secp384r1', /more than one curve/],
  ['Curve25519', /for its field, write 2\^255 - 19/],
  ['NIST P-255', /No curve of this name/],
  ['x6 − 7', /Did you mean x\^6 - 7\?/],
  ['$p_1 = 2^{160} 2013$', /has no sign between/],
  ['F2191', /Did you mean F2\^191\?/],
  ['$$E_2: Y^2 = X^3 - 3X + 131072z^5.$$', /cannot race by its equation/],
  [String.raw`$E : y^2 = x^3 - 7$ over the field \mathbb{F}_p with $p = 2^{174} - 3$`, /by its equation/],
  ['GF(Q^6)', /“Q” cannot be read/],
  [String.raw`\mathbb{F}_{2^r}`, /“r” cannot be read/],
  [String.raw`\mathbb{F}_p`, /“p” cannot be read/],
  ['$GF((2^n)^m)$', /“n” cannot be read/],
  ['2^61 - 1, 7 + 2²', /“,” is out of place/],
  ['GF(p^3), p = 7, q = 2²', /Part of it is not a polynomial/],
])('%s is refused in the words that were typed', (text, message) => {
  expect(() => parseEntrant(text)).toThrow(message);
  expect(() => parseEntrant(text)).toThrow(`“${text.slice(0, 59)}`);
});
