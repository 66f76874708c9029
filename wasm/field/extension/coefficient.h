// Constants, sums and differences in GF(p), whatever does the multiplying.
#pragma once

#include "field/field.h"
#if COEFFICIENT_BITS >= 32 || FIELD_LANES == 1
#include "field/extension/words.h"
#endif

#define DEGREE ((int)field.degree)

// A tuned module unrolls its loops over the coefficients.
#ifdef FIELD_CONSTANTS
#define UNROLLED_IF_TUNED UNROLLED
#else
#define UNROLLED_IF_TUNED
#endif

// V8 orders straight-line code breadth first, so it would start every column of a product at once and spill most of
// them. A branch after each keeps them apart. It is never taken: no element lies at the top of the address space.
INLINE void end_column(__attribute__((unused)) const fe *r, __attribute__((unused)) int k) {
#ifdef FIELD_CONSTANTS
  if (opaque((uint32_t)(uintptr_t)r) == ~(uint32_t)k)
    __builtin_trap();
#endif
}

#if FIELD_LANES == 1
#define IN_LANE(value, lane) (value)
#else
#define IN_LANE(value, lane) ((value)[lane])
#endif

INLINE residue read_residue(stored_residue stored) {
  return (residue)((uint64_t)stored.high << 32 | stored.low);
}

#define PRIME read_residue(field.p)

INLINE coefficient constant(residue value) {
  return (coefficient){0} + value;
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
static inline bool is_reduced(const fe *a) {
  for (int i = 0; i < DEGREE; i++)
    for (int lane = 0; lane < FIELD_LANES; lane++)
      if (IN_LANE(a->at[i], lane) >= PRIME)
        return false;
  return true;
}
#endif
