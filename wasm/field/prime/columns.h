// Product scanning for the one-lane reduced-radix kernels.
#pragma once

#include "field/field.h"

// How far past [0, 2^LIMB_BITS] a tight limb may stray: folding leaves a last small carry in place.
enum { LIMB_SLACK = 1 << 20 };

typedef struct {
  int64_t a[LIMBS];
  int64_t b[LIMBS]; // for a square, twice a
  bool square;
} factors;

#ifdef CHECK_BOUNDS
static inline bool limbs_in_bounds(const fe *a) {
  int32_t full = (1 << LIMB_BITS) + LIMB_SLACK;
  int32_t lowest = a->magnitude == DIFFERENCE ? -full - LIMB_SLACK : -2 * LIMB_SLACK;
  int32_t highest = a->magnitude == SUM && LAZY_SUMS ? 2 * full : full + LIMB_SLACK;
  for (int i = 0; i < LIMBS; i++)
    if (a->limb[i] < (i < LIMBS - 1 ? lowest : -full - LIMB_SLACK) || a->limb[i] > highest)
      return false;
  return true;
}
#endif

INLINE factors read_factors(const fe *a, const fe *b, bool square) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b) && (a->magnitude != SUM || b->magnitude != SUM));
  factors f;
  f.square = square;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    f.a[i] = a->limb[i];
    f.b[i] = square ? 2 * f.a[i] : b->limb[i];
  }
  return f;
}

// The sum of a_i b_j over i + j = k: below LIMBS 2^(2 LIMB_BITS) in size, or twice that with LAZY_SUMS, which the build
// sets only where that leaves room in 63 bits for the reduction's terms.
INLINE int64_t column(const factors *f, int k) {
  int64_t sum = 0;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    int j = k - i;
    if (j < 0 || j >= LIMBS)
      continue;
    if (!f->square || i < j)
      sum += f->a[i] * f->b[j];
    else if (i == j)
      sum += f->a[i] * f->a[i];
  }
  return sum;
}
