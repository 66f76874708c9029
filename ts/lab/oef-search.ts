// Bailey and Paar's search for optimal extension fields, over the primes 2^n ± c with c at most 2^(n/2).
import { MAX_FIELD_BITS } from '../field/definition.js';
import * as binomial from '../field/extension-binomial.js';
import { formInDoubles } from '../field/extension-doubles.js';
import type { ExtensionParameters } from '../field/extension.js';
import { requireChoice, requireMembers } from '../runtime/arguments.js';
import { FieldcurveError } from '../runtime/error.js';
import { integerPower, integerRoot, modPow } from '../runtime/integers.js';
import { isPrime } from '../runtime/primality.js';
import { primeFactors } from './factors.js';
import { requireLimit, requireRange, requireWhole } from './query.js';

/** The fields GF(p^m), with p = 2^n ± c, that `searchOefs` looks for. */
export interface OefQuery {
  /**
   * The n of p = 2^n ± c, from 2 to 64. `'double'` sizes p for floating point instead: for each degree it takes the
   * largest n at which a double holds a sum of coefficient products exactly, which is 23 or 24 for most curves.
   */
  readonly wordBits: number | 'double';
  /** The least n·m, which is about the number of bits in the field's order. */
  readonly minBits: number;
  /** The greatest n·m, from `minBits` to 640. */
  readonly maxBits: number;
  /**
   * How to choose the omega of x^m − omega. The default, `'any'`, takes the smallest that makes it irreducible, and a
   * `bigint` takes only that value. `'primitive-2'` follows Bailey and Paar's Algorithm 3, where omega is 2, 2 is
   * primitive modulo p, and m divides p − 1.
   */
  readonly omega?: 'any' | 'primitive-2' | bigint;
  /** Whether to try 2^n − c (`'minus'`, the default), 2^n + c (`'plus'`) or both. The last two need n below 64. */
  readonly sign?: 'minus' | 'plus' | 'both';
  /** The most fields to return, from 1 to 1000. The default is 100. */
  readonly limit?: number;
}

/** The result of `searchOefs`. */
export interface OefSearch {
  /**
   * The fields, each an argument for `extensionField`. They are sorted by c, then p, then m, except that a search for
   * `'double'` sorts by m first.
   */
  readonly fields: ExtensionParameters[];
  /** Whether these are all the fields that match. */
  readonly complete: boolean;
  /** A sentence that says where and why the search stopped. It is present only if `complete` is `false`. */
  readonly note?: string;
}

/** This covers every c for words of up to 32 bits, and keeps a search on wider words to about a second. */
const LARGEST_C = 1n << 16n;

/** The bits of p that a double allows at the least degree. */
const WIDEST_IN_DOUBLES = 25;

const SIGNS = { minus: [-1n], plus: [1n], both: [-1n, 1n] };

/** A size of prime, and the degrees to try over it. */
interface Word {
  readonly bits: number;
  readonly degrees: readonly number[];
}

const { MIN_DEGREE, MAX_DEGREE } = binomial;

const span = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, i) => first + i);

function wordOf(wordBits: number, minBits: number, maxBits: number): Word {
  const lowest = Math.max(MIN_DEGREE, Math.ceil(minBits / wordBits));
  const highest = Math.min(MAX_DEGREE, Math.floor(maxBits / wordBits));
  if (lowest <= highest) return { bits: wordBits, degrees: span(lowest, highest) };
  const message = `No degree m from ${MIN_DEGREE} to ${MAX_DEGREE} puts ${wordBits}·m between ${minBits} and ${maxBits}.`;
  throw new FieldcurveError('INVALID_ARGUMENT', `${message} Widen the range or change wordBits.`);
}

/** With omega = 2, a coefficient of a product is as large as 2m − 1 products of 2n bits. A double holds 53 bits. */
const wordsInDoubles = (minBits: number, maxBits: number): Word[] =>
  span(MIN_DEGREE, MAX_DEGREE)
    .map((m) => ({ bits: Math.floor(Math.min((53 - Math.log2(2 * m - 1)) / 2, maxBits / m)), degrees: [m] }))
    .filter(({ bits, degrees: [m] }) => bits >= 2 && bits * m >= minBits);

/** A prime above 2^n can take the order past the limit, though n·m is within it. */
const fits = (p: bigint, m: number): boolean => integerPower(p, m) >> BigInt(MAX_FIELD_BITS) === 0n;

/** The fields over one prime, among degrees that have some irreducible binomial. */
type Rule = (p: bigint, degrees: readonly number[]) => ExtensionParameters[];

const anyOmega: Rule = (p, degrees) => degrees.map((m) => ({ p, m, omega: binomial.smallestOmega(p, m) }));

const givenOmega =
  (omega: bigint): Rule =>
  (p, degrees) =>
    degrees.filter((m) => omega < p && !binomial.splittingPrime(p, m, omega)).map((m) => ({ p, m, omega }));

const primitiveTwo: Rule = (p, degrees) => {
  const fields = givenOmega(2n)(p, degrees).filter(({ m }) => (p - 1n) % BigInt(m) === 0n);
  const isPrimitive = (): boolean => primeFactors(p - 1n).every((prime) => modPow(2n, (p - 1n) / prime, p) !== 1n);
  return fields.length > 0 && isPrimitive() ? fields : [];
};

function requireRule(omega: unknown, wordBits: number): Rule {
  if (omega === undefined || omega === 'any') return anyOmega;
  if (omega === 'primitive-2') return primitiveTwo;
  if (typeof omega === 'bigint' && omega >= 2n && omega < 1n << BigInt(wordBits)) return givenOmega(omega);
  const message = `omega must be 'any', 'primitive-2' or a bigint from 2n to below 2^${wordBits}.`;
  throw new FieldcurveError('INVALID_OPTION', message);
}

function requireSigns(sign: unknown, wordBits: number): readonly bigint[] {
  const signs = SIGNS[requireChoice(sign, 'sign', ['minus', 'plus', 'both'] as const)];
  if (wordBits < binomial.MAX_SUBFIELD_BITS || sign === 'minus') return signs;
  const message = `2^${wordBits} + c is too large for an extension field's p. Lower wordBits, or leave out sign.`;
  throw new FieldcurveError('LIMIT_EXCEEDED', message);
}

/**
 * Finds Bailey and Paar's optimal extension fields: GF(p^m) modulo x^m − omega, where p = 2^n ± c is a prime with c at
 * most 2^(n/2). It starts from the prime nearest to 2^n, and stops at `limit` or at c = 2^16.
 * @throws `LIMIT_EXCEEDED` if a number is above its range, or `INVALID_ARGUMENT` if it is below it or not whole.
 * @throws `INVALID_ARGUMENT` if `wordBits` is a number and no degree m from 2 to 32 puts n·m in the range.
 */
export function searchOefs(query: OefQuery): OefSearch {
  const given = requireMembers(query, 'query', ['wordBits', 'minBits', 'maxBits', 'omega', 'sign', 'limit']);
  const inDoubles = given.wordBits === 'double';
  const wordBits = inDoubles
    ? WIDEST_IN_DOUBLES
    : requireWhole(given.wordBits, 'wordBits', 2, binomial.MAX_SUBFIELD_BITS);
  const range = requireRange(given, 0);
  const words = inDoubles ? wordsInDoubles(...range) : [wordOf(wordBits, ...range)];
  const rule = requireRule(given.omega, wordBits);
  const signs = requireSigns(given.sign ?? 'minus', wordBits);
  const limit = requireLimit(given.limit);
  const suits = (field: ExtensionParameters): boolean => !inDoubles || formInDoubles(field) === 'whole';

  const fields: ExtensionParameters[] = [];
  const stopped = (note: string): OefSearch => ({ fields: fields.slice(0, limit), complete: false, note });
  for (const { bits, degrees } of words) {
    const power = 1n << BigInt(bits);
    const lastC = integerRoot(power);
    for (let c = 1n; c <= lastC; c += 2n) {
      if (c > LARGEST_C)
        return stopped(`Stopped at c = ${LARGEST_C}, to stay quick. An OEF may have c up to ${lastC}.`);
      for (const p of signs.map((sign) => power + sign * c)) {
        const possible = degrees.filter((m) => !binomial.degreeFault(p, m) && fits(p, m));
        if (possible.length > 0 && isPrime(p)) fields.push(...rule(p, possible).filter(suits));
      }
      if (fields.length > limit) return stopped(`Stopped at the limit of ${limit}. There are more from c = ${c} on.`);
    }
  }
  return { fields, complete: true };
}
