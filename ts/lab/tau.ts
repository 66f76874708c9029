// Solinas, "Efficient Arithmetic on Koblitz Curves" (2000). The map τ: (x, y) → (x², y²) satisfies τ² = μτ − 2.
import type { CurveEquation } from '../curve/parameters.js';
import { isKoblitz } from '../curve/special.js';
import { FieldcurveError } from '../runtime/error.js';
import { mod } from '../runtime/integers.js';

/** c₀ + c₁τ. */
type TauInteger = readonly [bigint, bigint];

/** At this norm or more, a digit of any width shrinks the norm. Below it, only ±1 is sure to end the loop. */
const SMALL_NORM = 256n;

/**
 * Gives a function from k to digits dᵢ, least significant first, with Σ dᵢ·τⁱ = k on the subgroup. Each is 0, or odd
 * and below 2^(width − 1) in size: plain integers, not Solinas's representatives, so that the usual table serves.
 */
export function tauRecoder({ definition, params }: CurveEquation, width: number): (k: bigint) => number[] {
  if (!isKoblitz(definition, params)) {
    const message =
      'τ-NAF needs a Koblitz curve, y² + xy = x³ + ax² + 1 over a binary field with a = 0 or 1, such as sect233k1.';
    throw new FieldcurveError('UNSUPPORTED', message);
  }
  const mu = 2n * params.a - 1n;
  const times = ([r0, r1]: TauInteger, [s0, s1]: TauInteger): TauInteger => [
    r0 * s0 - 2n * r1 * s1,
    r0 * s1 + r1 * s0 + mu * r1 * s1,
  ];
  const conjugate = ([r0, r1]: TauInteger): TauInteger => [r0 + mu * r1, -r1];
  const norm = (r: TauInteger): bigint => times(r, conjugate(r))[0];

  // δ = 1 + τ + … + τ^(m − 1) takes a point to one over GF(2), which in a subgroup of odd order is the identity.
  let delta: TauInteger = [0n, 0n];
  for (let i = 0; i < definition.polynomial[0]; i++) delta = [1n - 2n * delta[1], delta[0] + mu * delta[1]];
  const size = norm(delta);
  const nearest = (top: bigint): bigint => (2n * top + size - mod(2n * top + size, 2n * size)) / (2n * size);

  return (k) => {
    // Modulo δ, k has about m digits in place of 2m.
    const [q0, q1] = times([k, 0n], conjugate(delta)).map(nearest);
    const [s0, s1] = times([q0, q1], delta);
    const digits: number[] = [];
    for (let [r0, r1] = [k - s0, -s1]; r0 !== 0n || r1 !== 0n;) {
      // Modulo τ⁸, τ is 166μ: the even root of t² − μt + 2 modulo 256.
      const digit = r0 & 1n ? BigInt.asIntN(norm([r0, r1]) < SMALL_NORM ? 2 : width, r0 + 166n * mu * r1) : 0n;
      digits.push(Number(digit));
      const half = (r0 - digit) / 2n;
      [r0, r1] = [r1 + mu * half, -half];
    }
    return digits;
  };
}
