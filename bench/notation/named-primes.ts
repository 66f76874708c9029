// The small primes of today's proof systems, which people know by name.

export const NAMED_PRIMES = {
  BabyBear: (1n << 31n) - (1n << 27n) + 1n,
  KoalaBear: (1n << 31n) - (1n << 24n) + 1n,
  Mersenne31: (1n << 31n) - 1n,
  Goldilocks: (1n << 64n) - (1n << 32n) + 1n,
};

export type PrimeName = keyof typeof NAMED_PRIMES;

/** In any case, and with or without a space or a hyphen between its parts. */
export function primeNamed(name: string): bigint | undefined {
  const letters = name.replace(/[\s-]/g, '').toLowerCase();
  return Object.entries(NAMED_PRIMES).find(([known]) => known.toLowerCase() === letters)?.[1];
}

export const nameOfPrime = (p: bigint): string | undefined =>
  Object.entries(NAMED_PRIMES).find(([, known]) => known === p)?.[0];
