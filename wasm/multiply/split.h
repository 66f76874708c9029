// A scalar as odd parts, each with a table of its own, that share their doublings. There is one part in general, and
// two of half the length where the module's curve has the endomorphism (x, y) -> (beta x, y).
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

INLINE void split_scalar(odd_scalar parts[PARTS], const number *k) {
#ifdef GLV_CONSTANTS
  glv_split_odd(parts, k);
#else
  make_odd(parts, k);
#endif
}

// `count` odd multiples for each part, one run after the other.
INLINE void split_tables(affine *tables, unsigned count, const affine *p) {
  point start;
  point_from_affine(&start, p);
  point_odd_multiples(tables, count, &start);
#ifdef GLV_CONSTANTS
  glv_map(tables + count, tables, count);
#endif
}
