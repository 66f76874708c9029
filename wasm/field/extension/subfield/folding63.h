// A fixed p = 2^63 - c, with R = 1. With m omega c below 2^18, no limb reaches 2^63.
#pragma once

#define LIMB_BITS 21
#include "field/extension/subfield/three_limbs.h"

INLINE coefficient reduce_column(column sum) {
  const uint64_t c = (1ULL << 63) - PRIME, limb_mask = LIMB_MASK;
  wide limb[5];
  to_limbs(limb, sum);
  wide low = limb[0] + limb[3] * c;
  wide middle = limb[1] + limb[4] * c + (low >> LIMB_BITS);
  wide high = limb[2] + (middle >> LIMB_BITS);
  wide value = (low & limb_mask) | (middle & limb_mask) << LIMB_BITS | (high & limb_mask) << 2 * LIMB_BITS;
  return raise_negative(value + (high >> LIMB_BITS) * c - PRIME, PRIME);
}
