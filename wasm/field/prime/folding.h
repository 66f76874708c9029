// Primes 2^k - c with a small c, on reduced-radix limbs. R modulo p has two digits, the low one below 2^16 and the high
// one at most 2^8, so the upper half of a product folds onto the lower for one or two small products a limb.
// On wide limbs it has one digit, below 2^40.
//
// Tight: every limb is within LIMB_SLACK of [0, 2^LIMB_BITS].
#pragma once

#include "field/prime/columns.h"

#define FOLD_LOW (-(int64_t)field.multiple[0])
#define FOLD_HIGH (-(int64_t)field.multiple[1])

// Two carry chains run side by side: the upper half's, whose limbs fold down as they appear, and the lower half's.
INLINE void reduce_product(fe *r, const factors *f) {
  int64_t upper_carry = 0;
  int64_t upper_limb = 0;
  int64_t carry = 0;
  int64_t lowest[3];
  UNROLLED
  for (int k = 0; k < LIMBS; k++) {
    column_sum early = times(upper_limb, FOLD_HIGH);
    column_sum upper = column(f, LIMBS + k, sum_of(0), upper_carry);
    upper_limb = k < LIMBS - 1 ? low_of(upper) & LIMB_MASK : upper_carry;
    upper_carry = carry_of(upper);
    column_sum sum = plus(column(f, k, early, carry), times(upper_limb, FOLD_LOW));
    if (k < 3)
      lowest[k] = low_of(sum) & LIMB_MASK;
    else
      r->limb[k] = (limb)(low_of(sum) & LIMB_MASK);
    carry = carry_of(sum);
  }
  // The overflow is below 2^(LIMB_BITS + 11) in size, so the last carry is below 2^20.
  int64_t overflow = carry + upper_limb * FOLD_HIGH;
  column_sum first = plus(sum_of(lowest[0]), times(overflow, FOLD_LOW));
  int64_t second = lowest[1] + overflow * FOLD_HIGH + carry_of(first);
  r->limb[0] = (limb)(low_of(first) & LIMB_MASK);
  r->limb[1] = (limb)(second & LIMB_MASK);
  r->limb[2] = (limb)(lowest[2] + (second >> LIMB_BITS));
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}
