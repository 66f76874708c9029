// Großschädl and Page's search for curves y² = x³ + b of prime order over the primes 2^k − c.
import type { CurveDefinition } from '../curve/define.js';
import { primeField } from '../field/prime.js';
import { requireMembers } from '../runtime/arguments.js';
import { FieldcurveError } from '../runtime/error.js';
import { integerPower, integerRoot, jacobi, mod, modPow } from '../runtime/integers.js';
import { isPrime } from '../runtime/primality.js';
import { requireLimit, requireRange, requireWhole } from './query.js';

/** The primes p = 2^k − c that `searchGlvCurves` tries. */
export interface GlvQuery {
  /** The least k, from 8 to 640. */
  readonly minBits: number;
  /** The greatest k, from `minBits` to 640. */
  readonly maxBits: number;
  /**
   * The greatest c. Multiplied by the number of values of k, it must not exceed 32,768. A c of 2^(k − 1) or more is
   * left out, since p would have fewer than k bits.
   */
  readonly maxC: number;
  /** The most curves to return, from 1 to 1000. The default is 100. */
  readonly limit?: number;
}

/** The result of `searchGlvCurves`. */
export interface GlvSearch {
  /** One curve for each prime order n, sorted by k, then c, then n. Each is an argument for `defineCurve`. */
  readonly curves: CurveDefinition[];
  /** Whether these are all the curves that match. */
  readonly complete: boolean;
  /** A sentence that says where the search stopped. It is present only if `complete` is `false`. */
  readonly note?: string;
}

const LEAST_BITS = 8;

/** The number of bit sizes times `maxC` may not exceed this, which keeps a search to a few seconds. */
const MOST_CANDIDATES = 2 ** 15;

/** A root of w² + w + 1, for a prime p = 1 modulo 3. */
function cubeRootOfUnity(p: bigint): bigint {
  for (let base = 2n; ; base++) {
    const root = modPow(base, (p - 1n) / 3n, p);
    if (root !== 1n) return root;
  }
}

/** 4p = L² + 27M², with L = 1 modulo 3. Cornacchia's algorithm finds p = u² + 3v² from a square root of −3. */
function represent(p: bigint, w: bigint): [L: bigint, M: bigint] {
  let [before, u] = [p, (2n * w + 1n) % p];
  while (u * u > p) [before, u] = [u, before % u];
  const v = integerRoot((p - u * u) / 3n);
  // 4p = (2u)² + 3(2v)² = (u ± 3v)² + 3(u ∓ v)², and just one of the second squares is a multiple of 9.
  const pairs = [
    [2n * u, 2n * v],
    [u + 3n * v, u - v],
    [u - 3n * v, u + v],
  ];
  const [[L, threeM]] = pairs.filter(([, second]) => second % 3n === 0n);
  return [mod(L, 3n) === 1n ? L : -L, threeM / 3n];
}

/** Whether y² = x³ + b has n points. After Gauss, the count is 1 + L·(4b)^((p − 1) / 6) modulo p, and it is near p. */
const hasOrder = (p: bigint, L: bigint, b: bigint, n: bigint): boolean =>
  (1n + L * modPow(4n * b, (p - 1n) / 6n, p) - n) % p === 0n;

/** Picks the b nearest to 0, then the least x and the lesser y. The order is prime, so any point is a generator. */
function curveOfOrder(p: bigint, L: bigint, n: bigint): CurveDefinition {
  let b = -1n;
  while (!hasOrder(p, L, b, n)) b = b < 0n ? -b : -b - 1n;
  let gx = 1n;
  while (jacobi(integerPower(gx, 3) + b, p) !== 1) gx++;
  const field = primeField(p);
  const y = field.sqrt(mod(integerPower(gx, 3) + b, p)) as bigint;
  return { field, a: 0n, b: mod(b, p), gx, gy: 2n * y < p ? y : p - y, n, h: 1n };
}

/** y² = x³ + b has one of six orders. A curve with exactly p points is left out: its logarithms are easy. */
function curvesOver(p: bigint): CurveDefinition[] {
  if (p % 3n !== 1n || !isPrime(p)) return [];
  const [L, M] = represent(p, cubeRootOfUnity(p));
  return [L, (L + 9n * M) / 2n, (L - 9n * M) / 2n]
    .flatMap((t) => [p + 1n - t, p + 1n + t])
    .filter((n) => n !== p && isPrime(n))
    .sort((a, b) => Number(a - b))
    .map((n) => curveOfOrder(p, L, n));
}

/**
 * Finds curves y² = x³ + b of prime order over the primes 2^k − c, by Großschädl and Page's search. Each has the
 * endomorphism that the GLV methods need. Neither the embedding degree nor the twist is checked.
 * @throws `LIMIT_EXCEEDED` if a number is above its range, or `INVALID_ARGUMENT` if it is below it or not whole.
 */
export function searchGlvCurves(query: GlvQuery): GlvSearch {
  const given = requireMembers(query, 'query', ['minBits', 'maxBits', 'maxC', 'limit']);
  const [minBits, maxBits] = requireRange(given, LEAST_BITS);
  const maxC = requireWhole(given.maxC, 'maxC', 1, MOST_CANDIDATES);
  const limit = requireLimit(given.limit);
  const sizes = maxBits - minBits + 1;
  if (sizes * maxC > MOST_CANDIDATES) {
    const most = Math.floor(MOST_CANDIDATES / sizes);
    throw new FieldcurveError('LIMIT_EXCEEDED', `maxC is too large: over ${sizes} sizes it is at most ${most}.`);
  }

  const curves: CurveDefinition[] = [];
  for (let k = minBits; k <= maxBits; k++) {
    for (let c = 1; c <= maxC && c < 2 ** (k - 1); c += 2) {
      curves.push(...curvesOver((1n << BigInt(k)) - BigInt(c)));
      if (curves.length <= limit) continue;
      const note = `Stopped at the limit of ${limit}. There are more from 2^${k} − ${c} on.`;
      return { curves: curves.slice(0, limit), complete: false, note };
    }
  }
  return { curves, complete: true };
}
