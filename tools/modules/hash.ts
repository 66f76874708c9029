// SHA-2's constants, which are the fractions of the square and cube roots of the first primes.
import { integerRoot } from '../../ts/runtime/integers.js';
import { isPrime } from '../../ts/runtime/primality.js';

function rootFractions(count: number, degree: number): string {
  const fractions: string[] = [];
  for (let candidate = 2n; fractions.length < count; candidate++) {
    if (!isPrime(candidate)) continue;
    const root = integerRoot(candidate << BigInt(64 * degree), degree);
    fractions.push(`0x${BigInt.asUintN(64, root).toString(16)}ULL`);
  }
  return `{${fractions.join(', ')}}`;
}

export const HASHES = {
  sources: ['hash/hash.c', 'hash/sha1.c', 'hash/sha2.c'],
  defines: { SHA2_ROUND_CONSTANTS: rootFractions(80, 3), SHA2_INITIAL_VALUES: rootFractions(16, 2) },
};
