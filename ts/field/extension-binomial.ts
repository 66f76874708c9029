// When x^m − omega is irreducible over GF(p): Theorem 2 of Bailey and Paar, in a form that needs no factors of p − 1.
import { modPow } from '../runtime/integers.js';

export const MIN_DEGREE = 2;
export const MAX_DEGREE = 32;
export const MAX_SUBFIELD_BITS = 64;

const primeFactorsOf = (m: number): bigint[] =>
  [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31].filter((prime) => m % prime === 0).map(BigInt);

/** Why no omega gives an irreducible binomial of degree m, or `undefined` when some omega does. */
export function degreeFault(p: bigint, m: number): string | undefined {
  const missing = primeFactorsOf(m).find((prime) => (p - 1n) % prime !== 0n);
  if (missing) return `${missing} divides m but not p − 1`;
  return m % 4 === 0 && p % 4n !== 1n ? '4 divides m but not p − 1' : undefined;
}

/**
 * Finds a prime r that divides m and makes omega an r-th power, which makes the binomial reducible. The degree must
 * have passed `degreeFault`.
 */
export const splittingPrime = (p: bigint, m: number, omega: bigint): bigint | undefined =>
  primeFactorsOf(m).find((prime) => modPow(omega, (p - 1n) / prime, p) === 1n);

/** The degree must have passed `degreeFault`. Any primitive element then works, so the search ends. */
export function smallestOmega(p: bigint, m: number): bigint {
  let omega = 2n;
  while (splittingPrime(p, m, omega)) omega++;
  return omega;
}
