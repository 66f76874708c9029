// Numbers and polynomials as people type them, and as papers and PDFs print them.

import { bitLength } from '../../ts/runtime/integers.js';

const MAX_LENGTH = 2000;
/** Far past any field, yet quick to compute. */
const MAX_BITS = 4096;

/** In lower-case ASCII, with every exponent after a ^, and without a name such as "p₁₉₂ =" or the sentence's last stop. */
export function plain(text: string): string {
  if (text.length > MAX_LENGTH) throw new Error(`That is too long: the limit is ${MAX_LENGTH} characters.`);
  return text
    .replace(/[\p{Cf}$]/gu, '')
    .replace(/[⁰¹²³⁴-⁹]+/g, (digits) => `^(${digits})`)
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[×·⋅∙∗]|\\cdot|\\times/g, '*')
    .replace(/\*\*|\u0020\u0302|ˆ/g, '^')
    .replaceAll('{', '(')
    .replaceAll('}', ')')
    .replace(/^\s*\p{L}[\w()]*\s*:?=/u, '')
    .replace(/[.,;]\s*$/, '')
    .trim()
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
    return base ** exponent;
  }
  function product(): bigint {
    let value = power();
    // Papers leave out the sign between two powers, and before a bracket.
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

export interface Term {
  readonly coefficient: bigint;
  readonly exponent: number;
}

/** A polynomial in any one letter, highest term first. Undefined if the text does not look like one. */
export function parsePolynomial(text: string): Term[] | undefined {
  const source = plain(text).replace(/\s/g, '');
  const letter = /(?:^|\+)(\p{L})(?:\^|\d+\+|\d*$)/u.exec(source)?.[1];
  if (!letter || !/[+^]/.test(source)) return undefined;
  const shape = new RegExp(`^([+-]?)(?:(\\d+)|${letter}(?:\\^?(\\d+)|\\^\\((\\d+)\\))?)$`, 'u');
  const terms = source.split(/(?=[+-])/).map((term): Term => {
    const [found, sign, constant, bare, bracketed] = (shape.exec(term) ?? []) as (string | undefined)[];
    if (!found) {
      const example = 'Write a polynomial like x^163 + x^7 + x^6 + x^3 + 1.';
      throw new Error(`“${term.replace(/^\+/, '')}” is not a term that this page can read. ${example}`);
    }
    return {
      coefficient: BigInt(`${sign ?? ''}${constant ?? 1}`),
      exponent: constant ? 0 : Number(bare ?? bracketed ?? 1),
    };
  });
  return terms.sort((a, b) => b.exponent - a.exponent);
}
