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

export interface OefQuery {
  /**
   * The n of p = 2^n ± c, from 2 to 64. `'double'` sizes p to floating point: for each degree it takes the largest n at
   * which a double holds a whole column of products exactly, which is 24 or 23 for a field of a curve's size.
   */
  readonly wordBits: number | 'double';
  /** Bounds on n·m, which is about the bits in the field's order. At most 640. */
  readonly minBits: number;
  readonly maxBits: number;
  /**
   * `'any'`, the default, takes the smallest omega that Theorem 2 allows, and a bigint takes only that one.
   * `'primitive-2'` is Algorithm 3: omega is 2, 2 is primitive, and m divides p − 1.
   */
  readonly omega?: 'any' | 'primitive-2' | bigint;
  /** Primes 2^n − c (the default), 2^n + c, or both. The last two need n below 64. */
  readonly sign?: 'minus' | 'plus' | 'both';
  /** The most fields to return, from 1 to 1000. Default 100. */
  readonly limit?: number;
}

export interface OefSearch {
  /** By rising c, then p, then m, except that `'double'` goes by m first. Each goes straight into `extensionField`. */
  readonly fields: ExtensionParameters[];
  /** Whether these are all the fields that match. */
  readonly complete: boolean;
  /** Where and why an incomplete search stopped. */
  readonly note?: string;
}

/** Covers every c up to 32-bit words, and keeps a search on wider ones to about a second. */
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

/** With omega = 2, a column has 2m − 1 products of 2n bits, and a double has 53. */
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

/** Optimal extension fields for a word size and a range of field sizes, from the prime nearest to 2^n. */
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
