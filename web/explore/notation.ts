// Numbers and polynomials as people type or paste them, and as the page writes them.

import type { FieldDefinition } from '../../ts/field/definition.js';
import { bitLength } from '../../ts/runtime/integers.js';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const MAX_LENGTH = 2000;
/** Far past any field, yet quick to compute. */
const MAX_BITS = 4096;

export const raised = (exponent: number): string =>
  String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)]);

function plain(text: string): string {
  if (text.length > MAX_LENGTH) throw new Error(`That is too long: the limit is ${MAX_LENGTH} characters.`);
  return text
    .replace(/[⁰¹²³⁴-⁹]+/g, (digits) => `^${digits.normalize('NFKC')}`)
    .normalize('NFKC')
    .replace(/[−–—]/g, '-')
    .replace(/[×·]/g, '*')
    .replaceAll('**', '^')
    .replace(/\^\s*\{(\d+)\}/g, '^$1')
    .trim()
    .replace(/^[a-z](\([a-z]\))?\s*=\s*/i, '')
    .toLowerCase();
}

/** Decimal, 0x or 0b integers, with + − * ^ and brackets. */
export function parseInteger(text: string): bigint {
  const source = plain(text)
    .replace(/(?<![\d,])\d{1,3}(,\d{3})+(?![\d,])/g, (grouped) => grouped.replaceAll(',', ''))
    // Standards print long numbers in groups.
    .replace(/([\da-f])[\s_]+(?=[\da-f])/g, '$1');
  const tokens: string[] = source.match(/0x[\da-f]+n?|0b[01]+n?|\d+n?|\S/g) ?? [];
  if (tokens.length === 0) throw new Error('Type a number first.');

  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  const unexpected = (): Error => {
    const hint = /^[a-f]$/.test(tokens[0])
      ? 'Start a hexadecimal number with 0x.'
      : 'Use whole numbers, + - * ^ and brackets.';
    return new Error(
      tokens.length > 0
        ? `“${tokens[0]}” is out of place. ${hint}`
        : 'That ends too soon: a number or a bracket is missing.',
    );
  };
  const bounded = (bits: number): void => {
    if (bits > MAX_BITS) throw new Error(`That is too large: the limit here is ${MAX_BITS} bits.`);
  };

  function atom(): bigint {
    if (/^\d/.test(tokens[0])) return BigInt(tokens.splice(0, 1)[0].replace('n', ''));
    if (!take('(')) throw unexpected();
    const value = sum();
    if (!take(')')) throw unexpected();
    return value;
  }
  function power(): bigint {
    if (take('-')) return -power();
    const base = atom();
    if (!take('^')) return base;
    const exponent = power();
    if (exponent < 0n) throw new Error('An exponent cannot be negative.');
    bounded(Math.max(1, bitLength(base) - 1) * Number(exponent));
    return base ** exponent;
  }
  function product(): bigint {
    let value = power();
    while (take('*')) bounded(bitLength((value *= power())));
    return value;
  }
  function sum(): bigint {
    for (let value = product(); ;) {
      if (take('+')) value += product();
      else if (take('-')) value -= product();
      else return value;
    }
  }

  const value = sum();
  if (tokens.length > 0) throw unexpected();
  return value;
}

/** A prime, a binary polynomial in any one letter, or that polynomial's exponents. Whether it is a field is not checked. */
export function parseField(text: string): FieldDefinition {
  const source = plain(text).replace(/^gf\((.*)\)$/, '$1');
  const descending = (exponents: number[]): FieldDefinition => ({
    kind: 'binary',
    polynomial: exponents.sort((a, b) => b - a),
  });
  if (/^\[?\s*(\d+\s*,\s*)+0\s*\]?$/.test(source))
    return descending(source.split(',').map((part) => Number(part.replace(/\D/g, ''))));

  const letter = /(?:^|[\s+])([g-z])/.exec(source)?.[1];
  if (!letter || !/[+^]/.test(source)) return { kind: 'prime', p: parseInteger(source) };
  const exponents = source.split('+').map((spaced) => {
    const term = spaced.replace(/\s/g, '');
    if (term === '1' || term === letter) return Number(term === letter);
    if (new RegExp(`^${letter}\\^?\\d+$`).test(term)) return Number(term.replace(/\D/g, ''));
    throw new Error(`“${term}” is not a term of a binary polynomial. Write one like x^163 + x^7 + x^6 + x^3 + 1.`);
  });
  return descending(exponents);
}

/** As 2ⁿ ± c where that is shorter. */
function primeText(p: bigint): string {
  const bits = bitLength(p);
  const [below, above] = [(1n << BigInt(bits)) - p, p - (1n << BigInt(bits - 1))];
  if (bits > 4 && bitLength(below) <= bits / 2 + 1) return `2${raised(bits)} − ${below}`;
  if (bits > 4 && bitLength(above) <= bits / 2) return `2${raised(bits - 1)} + ${above}`;
  return bits <= 64 ? `${p}` : `a ${bits}-bit prime`;
}

export function fieldName(field: FieldDefinition): string {
  if (field.kind === 'binary') return `GF(2${raised(field.polynomial[0])})`;
  const prime = primeText(field.p);
  return field.kind === 'prime'
    ? `GF(${prime})`
    : `GF(${prime.includes(' ') ? `(${prime})` : prime}${raised(field.m)})`;
}
