// Primes 2^k - c with a small c, on reduced-radix limbs. R modulo p has two digits, the low one below 2^16 and the high
// one at most 2^8, so the upper half of a product folds onto the lower for one or two small products a limb.
//
// Tight: every limb is within LIMB_SLACK of [0, 2^LIMB_BITS].
#include "field/prime/canonical.h"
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
    int64_t early = upper_limb * FOLD_HIGH;
    int64_t upper = column(f, LIMBS + k, 0, upper_carry);
    upper_limb = k < LIMBS - 1 ? upper & LIMB_MASK : upper;
    upper_carry = upper >> LIMB_BITS;
    int64_t sum = column(f, k, early, carry) + upper_limb * FOLD_LOW;
    if (k < 3)
      lowest[k] = sum & LIMB_MASK;
    else
      r->limb[k] = (int32_t)(sum & LIMB_MASK);
    carry = sum >> LIMB_BITS;
  }
  // The overflow is below 2^(LIMB_BITS + 11) in size, so the last carry is below 2^20.
  int64_t overflow = carry + upper_limb * FOLD_HIGH;
  int64_t first = lowest[0] + overflow * FOLD_LOW;
  int64_t second = lowest[1] + overflow * FOLD_HIGH + (first >> LIMB_BITS);
  r->limb[0] = (int32_t)(first & LIMB_MASK);
  r->limb[1] = (int32_t)(second & LIMB_MASK);
  r->limb[2] = (int32_t)(lowest[2] + (second >> LIMB_BITS));
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  factors f = read_factors(a, b, false);
  reduce_product(r, &f);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  factors f = read_factors(a, a, true);
  reduce_product(r, &f);
}

OUTLINED void fe_load(fe *r, const number in[1]) {
  number_to_limbs(r->limb, LIMBS, LIMB_BITS, in);
  SET_MAGNITUDE(r, TIGHT);
}

OUTLINED void fe_store(number out[1], const fe *a) {
  fe value = *a;
  canonical_from_folded_limbs(out, value.limb);
}
