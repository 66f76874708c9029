// Splits a scalar into odd "parts", which each have their own table and share one chain of doublings. In general there
// is one part. If the module's curve has the endomorphism (x, y) -> (beta x, y), there are two of half the length.
#pragma once

#include "multiply/odd_digits.h"

#ifdef GLV_CONSTANTS
#include "multiply/glv.h"
enum { PARTS = 2 };
#else
enum { PARTS = 1 };
#endif

// Every part is below 2^part_bits().
INLINE unsigned part_bits(void) {
#ifdef GLV_CONSTANTS
  return glv.part_bits;
#else
  return order.bits;
#endif
}

INLINE void split_scalar(signed_number parts[PARTS], const number *k) {
#ifdef GLV_CONSTANTS
  glv_split_odd(parts, k);
#else
  make_odd(parts, k);
#endif
}

// The same for a public scalar, whose parts need not be odd and are as short as they can be.
INLINE void split_scalar_short(signed_number parts[PARTS], const number *k) {
#ifdef GLV_CONSTANTS
  glv_split_nearest(parts, k);
#else
  *parts = (signed_number){*k};
#endif
}

// Given the first part's `count` entries, fills in those of the second part, if there is one.
INLINE void extend_tables(table_entry *tables, unsigned count) {
#ifdef GLV_CONSTANTS
  glv_map(tables + count, tables, count);
#else
  (void)tables, (void)count;
#endif
}
