// The order of a point over a small field, by Shanks's baby steps and giant steps.
import type { AffinePoint } from '../../../ts/curve/group-calls.js';
import { wrongArithmetic } from '../../../ts/runtime/error.js';
import { integerRoot } from '../../../ts/runtime/integers.js';

/** k times the point, or `undefined` for the identity. */
export type Multiples = (k: bigint) => AffinePoint | undefined;

/**
 * A multiple of the point's order that is near the field's order q. Hasse's bound says that one exists. It takes about
 * 3·q^¼ scalar multiplications.
 */
export function multipleOfOrder(multiple: Multiples, q: bigint): bigint {
  const reach = 2n * integerRoot(q) + 2n;
  const steps = integerRoot(reach);
  // A point and its negative share an x, so each baby step stands for two.
  const babySteps = new Map<bigint | undefined, bigint>();
  for (let j = 0n; j <= steps; j++) babySteps.set(multiple(j)?.x, j);
  for (let k = q + 1n - reach; k <= q + 1n + reach + steps; k += 2n * steps) {
    const j = babySteps.get(multiple(k)?.x);
    if (j !== undefined) return multiple(k + j) ? k - j : k + j;
  }
  throw wrongArithmetic();
}
