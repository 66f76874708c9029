import { integerPower, integerRoot, jacobi, mod, modPow } from './integers.js';

const SMALL_PRIMES = [2n, 3n, 5n, 7n, 11n, 13n, 17n, 19n, 23n, 29n, 31n, 37n];

function splitTwos(value: bigint): { odd: bigint; twos: number } {
  let twos = 0;
  for (; value % 2n === 0n; value /= 2n) twos++;
  return { odd: value, twos };
}

function passesMillerRabinBaseTwo(n: bigint): boolean {
  const { odd, twos } = splitTwos(n - 1n);
  let power = modPow(2n, odd, n);
  if (power === 1n) return true;
  for (let i = 0; i < twos; i++, power = (power * power) % n) if (power === n - 1n) return true;
  return false;
}

/** The strong Lucas test with Selfridge's parameters: P = 1, and D the first non-residue of 5, −7, 9, … */
function passesStrongLucas(n: bigint): boolean {
  if (integerPower(integerRoot(n), 2) === n) return false;
  let d = 5n;
  while (jacobi(d, n) !== -1) d = d > 0n ? -d - 2n : 2n - d;
  const q = (1n - d) / 4n;
  const half = (value: bigint): bigint => (value % 2n === 0n ? value : value + n) / 2n;
  const { odd, twos } = splitTwos(n + 1n);

  let [u, v, qPower] = [0n, 2n, 1n];
  const double = (): void => {
    [u, v, qPower] = [(u * v) % n, (v * v - 2n * qPower) % n, (qPower * qPower) % n];
  };
  for (const bit of odd.toString(2)) {
    double();
    if (bit === '1') [u, v, qPower] = [half(u + v), half(d * u + v), qPower * q];
  }
  if (mod(u, n) === 0n) return true;
  for (let i = 0; i < twos; i++) {
    if (mod(v, n) === 0n) return true;
    double();
  }
  return false;
}

/**
 * The Baillie–PSW test. It is exact below 2^64, and has no known counterexample above. Miller–Rabin with fixed bases
 * would not do, because a composite can be built to pass them.
 */
export function isPrime(n: bigint): boolean {
  if (n < 2n) return false;
  const divisor = SMALL_PRIMES.find((prime) => n % prime === 0n);
  return divisor ? n === divisor : passesMillerRabinBaseTwo(n) && passesStrongLucas(n);
}
