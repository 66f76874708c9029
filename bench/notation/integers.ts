// Integers as people type them, and as papers and PDFs print them.

import { bitLength, integerPower } from '../../ts/runtime/integers.js';
import { readPlainly, withoutName } from './plain.js';

/** Far past any field, yet quick to compute. */
const MAX_BITS = 4096;

/** Such as 101101₂ or (2d)₁₆. */
const WITH_BASE = /(?<![\w^])(?:(\d[\da-f ]*)|\(([\da-f ]+)\))_(?:(2|8|10|16)(?!\d)|\((2|8|10|16)\))/g;
const PREFIXES: Readonly<Record<string, string>> = { 2: '0b', 8: '0o', 10: '', 16: '0x' };

/**
 * A long number printed in groups of digits. After 0x or 0b the groups may have any length. Otherwise they have three
 * digits, or five or more.
 */
const GROUPED =
  /(?<![\w,]|\^\s*)(0x[\da-f]+([\s_]+[\da-f]+)+|0b[01]+([\s_]+[01]+)+|\d{1,3}([\s_,]\d{3})+|(\d{5,}[\s_]+)+\d+)(?![\da-f,]|\s*\^)/g;

/** Papers leave out the multiplication sign between powers of different primes. */
const ADJACENT_POWERS = /(?<!\d)(\d+)\^(\d+|\(\d+\))\s+(?!\1\^)(?=\d+\^)/g;

export const LOST_SUPERSCRIPTS = 'Text copied from a PDF loses its superscripts.';

/** In "2 255 − 19" the space may group digits, but has more likely taken the place of a superscript. */
export const withSpacedExponents = (text: string): string =>
  /0[xb]/.test(text)
    ? text
    : text.replace(/(?<![\w,]|\^[\s(]*|\d{5}\s)([2-9])\s([1-9]\d{0,2})(?!\d|[\s_,]\d{3}(?!\d)|\s*[\^_])/g, '$1^$2');

/** Refuses two numbers with only a space between them, which could mean a product, a lost + or a group of digits. */
function tokensOf(text: string): string[] {
  const meant = withSpacedExponents(text);
  if (meant !== text) throw new Error(`Did you mean ${meant}? ${LOST_SUPERSCRIPTS}`);
  const source = text
    .replace(WITH_BASE, (...parts: (string | undefined)[]) => {
      const [, bare, bracketed = '', base, bracketedBase = ''] = parts;
      return PREFIXES[base ?? bracketedBase] + (bare ?? bracketed).replaceAll(' ', '');
    })
    .replace(GROUPED, (grouped) => grouped.replace(/[\s_,]/g, ''))
    .replace(ADJACENT_POWERS, '$1^$2*');
  const apart = /\S{0,20}[\d)]\s+\d\S{0,20}/.exec(source)?.[0];
  if (apart) throw new Error(`“${apart}” has no sign between two numbers. Write * or +, which in a link is %2B.`);
  return source.match(/0x[\da-f]+n?|0o[0-7]+(?!\d)|0b[01]+(?!\d)n?|\d+n?|\S/g) ?? [];
}

/** Decimal, 0x or 0b integers, with + − * ^ and brackets, in flattened text. */
export function integerIn(text: string): bigint {
  const tokens = tokensOf(text);
  if (tokens.length === 0) throw new Error('Type a number first.');

  const take = (token: string): boolean => tokens[0] === token && tokens.shift() !== undefined;
  const unexpected = (): Error => {
    const hint = /^[a-f]$/.test(tokens[0])
      ? 'Start a hexadecimal number with 0x, and a binary one, of 0s and 1s, with 0b.'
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
    if (/^\d/.test(tokens[0] ?? '')) return BigInt(tokens.splice(0, 1)[0].replace('n', ''));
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
    return integerPower(base, exponent);
  }
  function product(): bigint {
    let value = power();
    // Papers leave out the multiplication sign between two powers, and before a bracket.
    while (take('*') || /^[\d(]/.test(tokens[0] ?? '')) bounded(bitLength((value *= power())));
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

export const parseInteger = (text: string): bigint => readPlainly(text, (source) => integerIn(withoutName(source)));
