// Four elements modulo any odd prime p <= B = R / 16, in Montgomery form. Tight: as in montgomery.h.
#pragma once

#include "field/prime/lanes.h"

// Returns sum plus the terms of column k of m p that come from pair j of m.
INLINE v128_t add_reduction(v128_t sum, const v128_t *m, int j, int k) {
  int t = k - 2 * j;
  return add_multiple(sum, m[j], t < LIMBS ? field.modulus[t] : 0, field.modulus[t - 1]);
}

// Adds the terms of m p one limb at a time, for a p whose non-zero digits are powers of two up to sign. Each product is
// then a shift, and needs no constant in a register.
INLINE v128_t add_shifted_limbs(v128_t sum, const v128_t *limbs, int k) {
  UNROLLED
  for (int i = k < LIMBS ? 0 : k - LIMBS + 1; i < (k < LIMBS ? k : LIMBS); i++)
    if (field.modulus[k - i] != 0)
      sum = add_in_order(sum, wasm_i32x4_mul(limbs[i], wasm_i32x4_splat(field.modulus[k - i])));
  return sum;
}

INLINE void reduce_product(fe *r, const factors *f) {
  const v128_t limb_mask = wasm_i32x4_splat(LIMB_MASK);
  v128_t m[PAIRS], m_limbs[LIMBS];
  v128_t carry = wasm_i32x4_splat(0);
  v128_t previous = carry;
  UNROLLED
  for (int k = 0; k < 2 * LIMBS - 1; k++) {
    // The newest limb of m is the last thing to be known, so its term comes last.
    v128_t sum = wasm_i32x4_splat(0);
    if (SHIFTED_REDUCTION) {
      sum = column(f, k, add_shifted_limbs(sum, m_limbs, k), carry);
    } else {
      UNROLLED
      for (int j = first_pair(k); j < (k <= LIMBS ? (k - 1) / 2 : PAIRS); j++)
        sum = add_reduction(sum, m, j, k);
      sum = column(f, k, sum, carry);
      if (k > 0 && k <= LIMBS)
        sum = k % 2 ? add_multiple(sum, previous, field.modulus[1], 0) : add_reduction(sum, m, k / 2 - 1, k);
    }

    v128_t limb = sum;
    if (k < LIMBS)
      limb = wasm_i16x8_mul(sum, wasm_u16x8_splat((uint16_t)field.negated_inverse));
    limb = wasm_v128_and(limb, limb_mask);
    // If the lowest digit of p is -1, this term would only clear bits that the carry's shift drops anyway.
    if (k < LIMBS && !is_known_zero(field.modulus[0] + 1))
      sum = add_multiple(sum, limb, field.modulus[0], 0);

    if (k < LIMBS)
      m_limbs[k] = limb;
    if (k % 2 && k < LIMBS)
      m[k / 2] = make_pair(previous, limb);
    else if (k % 2)
      r->pair[k / 2 - PAIRS] = make_pair(previous, limb);
    previous = limb;
    carry = wasm_i32x4_shr(sum, LIMB_BITS);
  }
  r->pair[PAIRS - 1] = make_pair(previous, carry);
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}
