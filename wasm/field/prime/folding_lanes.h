// Four elements modulo a prime 2^k - c, where R modulo p has three digits of at most 2^10. Unlike in Montgomery's
// reduction, no limb has to wait for a product with the limb before it.
//
// Tight: every limb is within FOLDING_SLACK of [0, 2^LIMB_BITS).
#pragma once

#include "field/prime/lanes.h"

enum { FOLD_DIGITS = 3, REFOLDED = 6 };

INLINE int32_t fold_digit(int t) {
  return t >= 0 && t < FOLD_DIGITS ? -field.multiple[t] : 0;
}

// Returns sum plus column k of the product of R modulo p with the number in `count` pairs of limbs.
INLINE v128_t add_fold(v128_t sum, const v128_t *pairs, int count, int k) {
  UNROLLED
  for (int back = 1; back >= 0; back--) {
    int j = (k >> 1) - back;
    if (j >= 0 && j < count)
      sum = add_multiple(sum, pairs[j], fold_digit(k - 2 * j), fold_digit(k - 2 * j - 1));
  }
  return sum;
}

INLINE v128_t split_limb(v128_t *carry, v128_t sum) {
  *carry = wasm_i32x4_shr(sum, LIMB_BITS);
  return wasm_v128_and(sum, wasm_i32x4_splat(LIMB_MASK));
}

INLINE void reduce_product(fe *r, const factors *f) {
  const v128_t zero = wasm_i32x4_splat(0);
  v128_t upper[PAIRS], limb[LIMBS + 2];
  v128_t upper_carry = zero, carry = zero;
  UNROLLED
  for (int k = 0; k < LIMBS; k += 2) {
    v128_t low = split_limb(&upper_carry, column(f, LIMBS + k, zero, upper_carry));
    v128_t high = column(f, LIMBS + k + 1, zero, upper_carry);
    // The top limb of the upper half is about as large as any other, so it needs no mask.
    upper[k / 2] = make_pair(low, k + 2 < LIMBS ? split_limb(&upper_carry, high) : high);
    limb[k] = split_limb(&carry, add_fold(column(f, k, zero, carry), upper, PAIRS, k));
    limb[k + 1] = split_limb(&carry, add_fold(column(f, k + 1, zero, carry), upper, PAIRS, k + 1));
    if (k > REFOLDED)
      r->pair[k / 2] = make_pair(limb[k], limb[k + 1]);
  }
  limb[LIMBS] = split_limb(&carry, add_fold(carry, upper, PAIRS, LIMBS));
  limb[LIMBS + 1] = split_limb(&carry, add_fold(carry, upper, PAIRS, LIMBS + 1));

  // Two limbs and a carry below 2^11 overflow the top. Folding them changes five columns, so the sixth carries at most
  // 1.
  const v128_t overflow[2] = {make_pair(limb[LIMBS], limb[LIMBS + 1]), join_halves(carry, zero)};
  carry = zero;
  UNROLLED
  for (int k = 0; k < REFOLDED; k++)
    limb[k] = split_limb(&carry, wasm_i32x4_add(add_fold(limb[k], overflow, 2, k), carry));
  limb[REFOLDED] = join_halves(wasm_i32x4_add(limb[REFOLDED], carry), zero);
  UNROLLED
  for (int k = 0; k <= REFOLDED; k += 2)
    r->pair[k / 2] = make_pair(limb[k], limb[k + 1]);
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}
