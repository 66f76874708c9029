// Constants, sums and differences in GF(p), which are the same for every header of subfield/.
#pragma once

#include "field/extension/degree.h"
#if COEFFICIENT_BITS >= 32 || FIELD_LANES == 1
#include "field/extension/words.h"
#endif

INLINE residue read_residue(stored_coefficient stored) {
  return (residue)((uint64_t)stored.high << 32 | stored.low);
}

INLINE coefficient constant(residue value) {
  return (coefficient){0} + value;
}

INLINE residue residue_in_lane(coefficient a, __attribute__((unused)) int lane) {
  return IN_LANE(a, lane);
}

// b may also be p.
INLINE coefficient coefficient_sub(coefficient a, coefficient b) {
#if COEFFICIENT_BITS == 64
  wide difference = a - b;
#ifdef FIELD_CONSTANTS
  if (field.p_bits < 64)
    return raise_negative(difference, PRIME);
#endif
  return difference + (sign_mask((~a & b) | (~(a ^ b) & difference)) & PRIME);
#elif FIELD_LANES == 1
  return (coefficient)raise_negative((wide)a - b, PRIME);
#else
  return a - b + ((coefficient)(a < b) & PRIME);
#endif
}

INLINE coefficient coefficient_add(coefficient a, coefficient b) {
  return coefficient_sub(a, PRIME - b);
}

#ifdef CHECK_BOUNDS
static inline bool is_in_bounds(const fe *a) {
  for (int i = 0; i < DEGREE; i++)
    for (int lane = 0; lane < FIELD_LANES; lane++)
      if (IN_LANE(a->at[i], lane) >= PRIME)
        return false;
  return true;
}
#endif
