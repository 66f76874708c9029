#pragma once

#include "field/field.h"

// The integer below p, from carried limbs whose value is below 2 p and fits a number.
INLINE void canonical_from_limbs(number *r, const int32_t limbs[LIMBS]) {
  number reduced;
  number_from_limbs(r, limbs, LIMBS, LIMB_BITS);
  number_select(r, mask_from_bit(number_sub(&reduced, r, &field.p)), r, &reduced);
}

#if FOLDING
// The same for p = 2^k - c, from loose limbs, which it overwrites. Each pass takes off p for every 2^k in the top limb.
// The first ends less than p outside [0, 2^k), given 3 bits of p in that limb, and the second inside.
INLINE void canonical_from_folded_limbs(number *r, int32_t limbs[LIMBS]) {
  for (int pass = 0; pass < 2; pass++) {
    int64_t quotient = limbs[LIMBS - 1] >> (field.bits - (LIMBS - 1) * LIMB_BITS);
    int64_t sum = 0;
    for (int i = 0; i < LIMBS; i++) {
      sum = (sum >> LIMB_BITS) + limbs[i] - quotient * field.modulus[i];
      limbs[i] = (int32_t)(sum & LIMB_MASK);
    }
    limbs[LIMBS - 1] = (int32_t)sum;
  }
  canonical_from_limbs(r, limbs);
}
#endif
