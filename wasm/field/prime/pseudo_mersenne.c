#include "field/prime/pseudo_mersenne.h"

#ifdef PAIRED_PRODUCTS

// In doubles a tight limb has either sign, so a plain sum is already no larger than a difference.
INLINED void fe_add_centred(fe *r, const fe *a, const fe *b) {
  fe_add(r, a, b);
}

#else

#include "field/prime/folding.h"

// Subtracts R - FOLD_LOW, a multiple of p whose limbs are all near 2^LIMB_BITS. That centres the sum's limbs on 0.
INLINED void fe_add_centred(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT && FOLD_HIGH == 0);
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = a->limb[i] + b->limb[i] - LIMB_MASK + (i == 0 ? (limb)FOLD_LOW - 1 : 0);
  SET_MAGNITUDE(r, DIFFERENCE);
  CHECK(limbs_in_bounds(r));
}

// The top limb's overflow folds down first. The last carry, below 2^18, stays in that limb.
INLINED void fe_scale_add(fe *r, int factor, const fe *a, const fe *b) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b) && a->magnitude != SUM);
  column_sum top = plus(times(a->limb[LIMBS - 1], factor), sum_of(b->limb[LIMBS - 1]));
#if WIDE_LIMBS
  __asm__ volatile("" : : "r"(low_of(top))); // Splits product from carry: see tools/wasm/stale-reads.ts.
#endif
  int64_t carry = carry_of(top) * FOLD_LOW;
  UNROLLED
  for (int i = 0; i < LIMBS - 1; i++) {
    column_sum sum = plus(times(a->limb[i], factor), sum_of(b->limb[i] + carry));
    r->limb[i] = (limb)(low_of(sum) & LIMB_MASK);
    carry = carry_of(sum);
  }
  r->limb[LIMBS - 1] = (limb)((low_of(top) & LIMB_MASK) + carry);
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

#endif
