// The constants of multiply/tau_digits.c, for y² + xy = x³ + ax² + 1 over GF(2^m) with a = 0 or 1.
import { toDigits } from '../../ts/runtime/integers.js';
import type { Part } from './part.js';
import type { NamedCurve } from './named-curves.js';

/** c₀ + c₁τ, where τ² = μτ − 2. */
type TauInteger = readonly [bigint, bigint];

export function tauAdditions({ name, params: { a, n } }: NamedCurve, degree: number, numberWords: number): Part {
  const mu = 2n * a - 1n;
  const timesTau = ([c0, c1]: TauInteger): TauInteger => [-2n * c1, c0 + mu * c1];
  // δ = 1 + τ + … + τ^(m − 1) is zero on the subgroup, and its norm is the subgroup's order.
  let delta: TauInteger = [0n, 0n];
  for (let i = 0; i < degree; i++) delta = [timesTau(delta)[0] + 1n, timesTau(delta)[1]];
  const conjugate = [delta[0] + mu * delta[1], -delta[1]];
  if (delta[0] * conjugate[0] + 2n * delta[1] ** 2n !== n) throw new Error(`The order of ${name} is not the norm of δ`);

  // k = δ · k·conjugate / n. Each vector of the basis (δ, τδ) is negated if need be, so that k's coordinate is
  // positive.
  const signs = conjugate.map((part) => (part < 0n ? -1n : 1n));
  const basis = [delta, timesTau(delta)].flatMap((vector, i) => vector.map((part) => signs[i] * part));
  const reciprocals = conjugate.map((part, i) => ((signs[i] * part) << BigInt(32 * numberWords)) / n);
  const words = (values: readonly bigint[]): number[] => values.flatMap((value) => toDigits(value, numberWords));
  return {
    sources: ['multiply/glv.c', 'multiply/tau_digits.c', 'multiply/tau.c'],
    defines: {
      VARIABLE_BASE_METHOD: 'multiply_tau',
      PUBLIC_VARIABLE_BASE_METHOD: 'multiply_tau_point_var',
      SIMULTANEOUS_METHOD: 'multiply_tau_double_var',
      KOBLITZ_MU: `(${mu})`,
      KOBLITZ_LATTICE: { basis: words(basis), reciprocal: words(reciprocals) },
    },
  };
}
