// The constants of wasm/multiply/glv.h, for a curve y² = x³ + b over a prime field with p = 1 modulo 3.
import type { Constants } from '../field/kernel.js';
import { bitLength, integerRoot, mod, modPow, toDigits } from '../runtime/integers.js';
import type { CurveParams } from './parameters.js';

type Pair = readonly [bigint, bigint];

const abs = (value: bigint): bigint => (value < 0n ? -value : value);

function cubeRootOfUnity(prime: bigint): bigint {
  for (let base = 2n; ; base++) {
    const root = modPow(base, (prime - 1n) / 3n, prime);
    if (root !== 1n) return root;
  }
}

/** The x of k·G, for 1 < k < n, in plain affine arithmetic. */
function xOfMultiple(k: bigint, base: Pair, p: bigint): bigint {
  const add = ([x1, y1]: Pair, [x2, y2]: Pair): Pair => {
    const [rise, run] = x1 === x2 ? [3n * x1 * x1, 2n * y1] : [y2 - y1, x2 - x1];
    const slope = rise * modPow(run, p - 2n, p);
    const x = mod(slope * slope - x1 - x2, p);
    return [x, mod(slope * (x1 - x) - y1, p)];
  };
  let sum = base;
  for (const bit of k.toString(2).slice(1)) sum = bit === '1' ? add(add(sum, sum), base) : add(sum, sum);
  return sum[0];
}

/** Euclid's algorithm on (n, lambda), stopped at √n, gives two short vectors (a, b) with a + b·lambda = 0 modulo n. */
function shortBasis(n: bigint, lambda: bigint): readonly [Pair, Pair] {
  const step = (u: Pair, v: Pair): Pair => [u[0] % v[0], u[1] - (u[0] / v[0]) * v[1]];
  const norm = ([a, b]: Pair): bigint => a * a + b * b;
  let before: Pair = [n, 0n];
  let first: Pair = [lambda, -1n];
  while (first[0] > integerRoot(n)) [before, first] = [first, step(before, first)];
  const after = step(before, first);
  return [first, norm(before) < norm(after) ? before : after];
}

export function glvConstants(p: bigint, { n, gx, gy }: CurveParams, numberWords: number): Constants {
  const lambda = cubeRootOfUnity(n);
  const beta = mod(xOfMultiple(lambda, [gx, gy], p) * modPow(gx, p - 2n, p), p);
  const [v0, v1] = shortBasis(n, lambda);

  // (k, 0) = k (v1[1] v0 − v0[1] v1) / determinant. Each vector is turned so that its coordinate is positive.
  const determinant = v0[0] * v1[1] - v0[1] * v1[0];
  const numerators = [v1[1], -v0[1]];
  const basis = [v0, v1].map((vector, i) => vector.map((x) => (numerators[i] * determinant < 0n ? -x : x)));
  const scale = 1n << BigInt(32 * numberWords);
  const reciprocals = numerators.map((numerator) => (abs(numerator) * scale) / n);

  // Each rounded coordinate is off by less than 1, from its floor and its parity, plus n times the fraction that was
  // dropped from its reciprocal. That bounds the size of each half of the scalar.
  const errors = numerators.map((numerator) => scale + ((abs(numerator) * scale) % n));
  const bounds = [0, 1].map((part) => (errors[0] * abs(v0[part]) + errors[1] * abs(v1[part])) / scale + 1n);
  const words = (value: bigint): number[] => toDigits(value, numberWords);
  return {
    beta: words(beta),
    basis: basis.flat().flatMap(words),
    reciprocal: reciprocals.flatMap(words),
    part_bits: Math.max(...bounds.map(bitLength)),
  };
}
