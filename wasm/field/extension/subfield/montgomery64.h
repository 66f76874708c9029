// Any odd p below 2^64, with R = 2^88. No limb of a column reaches 2^52.
#pragma once

#define LIMB_BITS 22
#include "field/extension/subfield/three_limbs.h"

INLINE coefficient reduce_column(column sum) {
  const factor p = to_factor(constant(PRIME));
  wide limb[6] = {0};
  to_limbs(limb, sum);
  UNROLLED
  for (int i = 0; i < 4; i++) {
    word multiple = narrow(limb[i]) * (0 - field.p_inverse.low) & LIMB_MASK;
    UNROLLED
    for (int j = 0; j < 3; j++)
      limb[i + j] += product(multiple, p.term[j]);
    limb[i + 1] += limb[i] >> LIMB_BITS;
  }
  // What is left is below 2 p, which may be past 2^64, so it is compared with p in two parts.
  wide high = limb[5] + (limb[4] >> LIMB_BITS), low = limb[4] & (uint64_t)LIMB_MASK;
  wide borrow = (low - (PRIME & LIMB_MASK)) >> 63;
  return (high << LIMB_BITS | low) - PRIME + (sign_mask(high - (PRIME >> LIMB_BITS) - borrow) & PRIME);
}
