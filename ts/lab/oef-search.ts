// Bailey and Paar's search for optimal extension fields, over the primes 2^n − c with c at most 2^(n/2).
import { MAX_FIELD_BITS } from '../field/definition.js';
import * as binomial from '../field/extension-binomial.js';
import type { ExtensionParameters } from '../field/extension.js';
import { requireMembers } from '../runtime/arguments.js';
import { FieldcurveError, wrongType } from '../runtime/error.js';
import { integerRoot, modPow } from '../runtime/integers.js';
import { isPrime } from '../runtime/primality.js';
import { primeFactors } from './factors.js';

export interface OefQuery {
  /** The n of p = 2^n − c, from 2 to 64. */
  readonly wordBits: number;
  /** Bounds on n·m, which is about the bits in the field's order. At most 640. */
  readonly minBits: number;
  readonly maxBits: number;
  /**
   * `'any'`, the default, takes the smallest omega that Theorem 2 allows, and a bigint takes only that one.
   * `'primitive-2'` is Algorithm 3: omega is 2, 2 is primitive, and m divides p − 1.
   */
  readonly omega?: 'any' | 'primitive-2' | bigint;
  /** The most fields to return, from 1 to 1000. Default 100. */
  readonly limit?: number;
}

export interface OefSearch {
  /** By rising c, then m. Each goes straight into `extensionField`. */
  readonly fields: ExtensionParameters[];
  /** Whether these are all the fields that match. */
  readonly complete: boolean;
  /** Where and why an incomplete search stopped. */
  readonly note?: string;
}

/** Covers every c up to 32-bit words, and keeps a search on wider ones to about a second. */
const LARGEST_C = 1n << 16n;
const DEFAULT_LIMIT = 100;
const MAX_LIMIT = 1000;

function requireWhole(value: unknown, name: string, least: number, most: number): number {
  if (typeof value !== 'number') throw wrongType(name, 'a number', value);
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const code = value > most ? 'LIMIT_EXCEEDED' : 'INVALID_ARGUMENT';
  throw new FieldcurveError(code, `${name} must be a whole number from ${least} to ${most}.`);
}

function degreesInRange(wordBits: number, minBits: number, maxBits: number): number[] {
  const { MIN_DEGREE, MAX_DEGREE } = binomial;
  if (minBits > maxBits) throw new FieldcurveError('INVALID_ARGUMENT', 'minBits must not be above maxBits.');
  const lowest = Math.max(MIN_DEGREE, Math.ceil(minBits / wordBits));
  const highest = Math.min(MAX_DEGREE, Math.floor(maxBits / wordBits));
  if (lowest <= highest) return Array.from({ length: highest - lowest + 1 }, (_, i) => lowest + i);
  const message = `No degree m from ${MIN_DEGREE} to ${MAX_DEGREE} puts ${wordBits}·m between ${minBits} and ${maxBits}.`;
  throw new FieldcurveError('INVALID_ARGUMENT', `${message} Widen the range or change wordBits.`);
}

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

/** Optimal extension fields for a word size and a range of field sizes, largest prime first. */
export function searchOefs(query: OefQuery): OefSearch {
  const given = requireMembers(query, 'query', ['wordBits', 'minBits', 'maxBits', 'omega', 'limit']);
  const wordBits = requireWhole(given.wordBits, 'wordBits', 2, binomial.MAX_SUBFIELD_BITS);
  const minBits = requireWhole(given.minBits, 'minBits', 0, MAX_FIELD_BITS);
  const degrees = degreesInRange(wordBits, minBits, requireWhole(given.maxBits, 'maxBits', 0, MAX_FIELD_BITS));
  const rule = requireRule(given.omega, wordBits);
  const limit = given.limit === undefined ? DEFAULT_LIMIT : requireWhole(given.limit, 'limit', 1, MAX_LIMIT);

  const power = 1n << BigInt(wordBits);
  const lastC = integerRoot(power);
  const fields: ExtensionParameters[] = [];
  const stopped = (note: string): OefSearch => ({ fields: fields.slice(0, limit), complete: false, note });
  for (let c = 1n; c <= lastC; c += 2n) {
    if (c > LARGEST_C) return stopped(`Stopped at c = ${LARGEST_C}, to stay quick. An OEF may have c up to ${lastC}.`);
    const p = power - c;
    const possible = degrees.filter((m) => !binomial.degreeFault(p, m));
    if (possible.length > 0 && isPrime(p)) fields.push(...rule(p, possible));
    if (fields.length > limit) return stopped(`Stopped at the limit of ${limit}. There are more from c = ${c} on.`);
  }
  return { fields, complete: true };
}
