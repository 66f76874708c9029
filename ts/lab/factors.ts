import { isPrime } from '../runtime/primality.js';

const TRIAL_LIMIT = 256n;
const STEPS_A_GCD = 32;

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

/** Pollard's rho, for a composite with no small factor. Below 2^64 it takes some 2^16 steps at worst. */
function properFactor(n: bigint): bigint {
  for (let shift = 1n, steps = STEPS_A_GCD; ; shift++, steps = 1) {
    const next = (x: bigint): bigint => (x * x + shift) % n;
    let [slow, fast, found] = [2n, 2n, 1n];
    while (found === 1n) {
      let product = 1n;
      for (let i = 0; i < steps; i++) {
        [slow, fast] = [next(slow), next(next(fast))];
        product = (product * (n + slow - fast)) % n;
      }
      found = gcd(n, product);
    }
    if (found !== n) return found;
  }
}

function largeFactors(n: bigint): bigint[] {
  if (n === 1n) return [];
  if (isPrime(n)) return [n];
  const factor = properFactor(n);
  return [...largeFactors(factor), ...largeFactors(n / factor)];
}

/** The distinct prime factors of a positive n below 2^64. */
export function primeFactors(n: bigint): bigint[] {
  const factors: bigint[] = [];
  for (let divisor = 2n; divisor < TRIAL_LIMIT; divisor++) {
    for (; n % divisor === 0n; n /= divisor) factors.push(divisor);
  }
  return [...new Set([...factors, ...largeFactors(n)])];
}
