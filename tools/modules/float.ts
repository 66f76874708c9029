// Prime fields on fused multiply-add.
import { floatConstants } from '../../ts/field/float-constants.js';
import { balancedDigits, type FloatLayout, type LimbLayout, type Reduction } from '../../ts/field/prime-constants.js';
import { clearsItself, staysExact, type FloatPlan } from './float-bounds.js';
import type { FieldSize, Representation } from './module.js';

/**
 * Bounds to try for the top limb: under folding, a little over half of p's top limb, and otherwise each power of two.
 */
function topBounds(reduction: Reduction, layout: LimbLayout, p: bigint): number[] {
  if (reduction === 'folding') return [balancedDigits(p, layout)[layout.limbs - 1] / 2 + 2 ** 14];
  return Array.from({ length: layout.limbBits }, (_, bits) => 2 ** bits);
}

/** Tuned when `p` is given. Throws unless it can show that every step is exact. */
export function floatRepresentation(
  reduction: Reduction,
  given: LimbLayout | FloatLayout,
  { bits, numberWords, p }: FieldSize,
): Representation {
  const { limbs, limbBits } = given;
  const bounds = 'topBound' in given ? [given.topBound] : topBounds(reduction, given, p ?? 0n);
  const plans = Array.from({ length: limbs }, (_, i) => 2 * (limbs - i)).flatMap((chainLinks) =>
    bounds.map((topBound): FloatPlan => ({ layout: { limbs, limbBits, topBound }, reduction, p, bits, chainLinks })),
  );
  const plan = plans.find(staysExact);
  if (!plan) throw new Error(`float ${reduction} cannot hold ${bits} bits in ${limbs}×${limbBits}`);

  return {
    header: 'field/prime/float/limbs.h',
    sources: [
      ...['float/products.c', 'float/limbwise.c', 'integer.c'].map((file) => `field/prime/${file}`),
      ...['field/doubles/vectorwise.c', 'base/invert.c', 'field/odd_root.c'],
    ],
    requires: 'fma',
    lanes: 1,
    bits,
    numberWords,
    definition: p === undefined ? undefined : { kind: 'prime', p },
    defines: {
      PRIME_REDUCTION: `"field/prime/float/${reduction}.h"`,
      LIMBS: limbs,
      LIMB_BITS: limbBits,
      TOP_BOUND: plan.layout.topBound,
      CHAIN_LINKS: plan.chainLinks,
      FOLDING: Number(reduction === 'folding'),
      FOLD_ROWS: reduction === 'folding' ? 1 : limbs - 1,
      SELF_CLEARING: Number(clearsItself(plan)),
      ...(p !== undefined && {
        FIELD_CONSTANTS: {
          ...floatConstants(p, plan.layout, numberWords, reduction),
          ...(clearsItself(plan) && { fold: 0 }),
        },
      }),
    },
  };
}
