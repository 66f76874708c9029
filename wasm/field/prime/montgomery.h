// Any odd prime p <= B = R / 16, in Montgomery form on reduced-radix limbs. In a tuned module the digits of p are
// constants, and the reduction of a NIST prime comes down to a few shifts a limb.
//
// Tight: the value is in (-B, 2 B), and the limbs below the top one are in [0, 2^LIMB_BITS).
#pragma once

#include "field/prime/columns.h"

#ifdef CHECK_BOUNDS
static bool is_tight(const fe *a) {
  limb top = a->limb[LIMBS - 1] >> (LIMB_BITS - 4);
  return top >= -1 && top < 2;
}
#endif

// Returns column k of a b + m p, without the term m_k p_0, since m_k is computed from this sum. The term of m_(k - 1)
// is added last, because that limb is the last to be known.
INLINE column_sum plain_column(const factors *f, int k, const int64_t *m, int64_t carry) {
  column_sum early = sum_of(0);
  UNROLLED
  for (int i = k < LIMBS ? 0 : k - LIMBS + 1; i < (k <= LIMBS ? k - 1 : LIMBS); i++)
    if (!is_known_zero(field.modulus[k - i]))
      early = add_in_order(early, times(m[i], field.modulus[k - i]));
  return plus(column(f, k, early, carry), k > 0 && k <= LIMBS ? times(m[k - 1], field.modulus[1]) : sum_of(0));
}

// Returns the same column with half as many products for m p. It is for a constant p with no zero digits, as in the
// Brainpool curves, and uses m_i p_j + m_j p_i = (m_i - m_j)(p_j - p_i) + m_i p_i + m_j p_j. `diagonal` keeps the
// running sum of the m_i p_i from column to column.
INLINE column_sum paired_column(const factors *f, int k, const int64_t *m, column_sum *diagonal, int64_t carry) {
  const limb *p = field.modulus;
  int first = k < LIMBS ? 1 : k - LIMBS + 1;
  column_sum early = k > 0 && k < LIMBS ? times(m[0], p[k]) : sum_of(0);
  UNROLLED
  for (int i = first + 1; 2 * i < k; i++)
    early = add_in_order(early, times(m[i] - m[k - i], p[k - i] - p[i]));
  column_sum sum = column(f, k, early, carry);
  if (k > LIMBS)
    *diagonal = plus(*diagonal, times(m[k - LIMBS], -p[k - LIMBS]));
  else if (k > 1)
    *diagonal = plus(*diagonal, times(m[k - 1], p[k - 1]));
  if (2 * first < k)
    sum = add_in_order(sum, times(m[first] - m[k - first], p[k - first] - p[first]));
  return add_in_order(sum, *diagonal);
}

// r = (a b + m p) / R with m in [0, R). As |a b| < 4 B * 3 B, r is in (-3 B / 4, 7 B / 4).
INLINE void reduce_product(fe *r, const factors *f) {
  int64_t m[LIMBS];
  column_sum diagonal = sum_of(0);
  int64_t carry = 0;
  UNROLLED
  for (int k = 0; k < 2 * LIMBS - 1; k++) {
    column_sum sum = PAIRED_REDUCTION ? paired_column(f, k, m, &diagonal, carry) : plain_column(f, k, m, carry);
    if (k < LIMBS) {
      m[k] = (int64_t)(((uint64_t)low_of(sum) * (uint64_t)field.negated_inverse) & LIMB_MASK);
      // If the lowest digit of p is -1, this term would only clear bits that the carry's shift drops anyway.
      if (!is_known_zero(field.modulus[0] + 1))
        sum = plus(sum, times(m[k], field.modulus[0]));
    } else {
      r->limb[k - LIMBS] = (limb)(low_of(sum) & LIMB_MASK);
    }
    carry = carry_of(sum);
  }
  r->limb[LIMBS - 1] = (limb)carry;
  SET_MAGNITUDE(r, TIGHT);
  CHECK(is_tight(r));
}
