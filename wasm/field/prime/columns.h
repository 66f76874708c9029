// Product scanning for the one-lane reduced-radix kernels.
#pragma once

#include "field/prime/column_sum.h"

// How far past [0, 2^LIMB_BITS] a tight limb may stray: folding leaves a last small carry in place.
enum { LIMB_SLACK = 1 << 20 };

// One level of Karatsuba pays for products from 14 limbs, and never for squares.
enum { HALF = LIMBS / 2, KARATSUBA = LIMBS >= 14 && LIMBS % 2 == 0 };

typedef struct {
  int64_t a[LIMBS];
  int64_t b[LIMBS];                               // for a square, twice a
  int64_t a_difference[HALF], b_difference[HALF]; // of the halves, low - high and high - low
  bool square;
} factors;

#ifdef CHECK_BOUNDS
static inline bool limbs_in_bounds(const fe *a) {
  limb full = LIMB_MASK + 1 + LIMB_SLACK;
  limb lowest = a->magnitude == DIFFERENCE ? -full - LIMB_SLACK : -2 * LIMB_SLACK;
  limb highest = a->magnitude == SUM && LAZY_SUMS ? 2 * full : full + LIMB_SLACK;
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
  UNROLLED
  for (int i = 0; i < HALF; i++) {
    f.a_difference[i] = f.a[i] - f.a[HALF + i];
    f.b_difference[i] = f.b[HALF + i] - f.b[i];
  }
  return f;
}

// sum plus column k of the product of two runs of HALF limbs.
INLINE column_sum add_half_column(column_sum sum, const int64_t *a, const int64_t *b, int k) {
  UNROLLED
  for (int i = k < HALF ? 0 : k - HALF + 1; i <= (k < HALF ? k : HALF - 1); i++)
    sum = add_in_order(sum, times(a[i], b[k - i]));
  return sum;
}

// Column k of low * low + 2^(HALF LIMB_BITS) high * high. Each is used twice, and computed once.
INLINE column_sum outer_column(const factors *f, int k) {
  return add_half_column(add_half_column(sum_of(0), f->a, f->b, k), f->a + HALF, f->b + HALF, k - HALF);
}

// `early` + `carry` + the sum of a_i b_j over i + j = k. That sum is below LIMBS 2^(2 LIMB_BITS) in size, or twice that
// with LAZY_SUMS, which the build sets only where that leaves room in a column_sum for the reduction's terms.
//
// The carry joins just before the last product. Much earlier, and all the additions form one slow chain. Any later, and
// V8, which orders code breadth first, starts more columns at once and spills them.
INLINE column_sum column(const factors *f, int k, column_sum early, int64_t carry) {
  if (KARATSUBA && !f->square) {
    column_sum outer = add_in_order(add_in_order(outer_column(f, k), outer_column(f, k - HALF)), early);
    return add_half_column(add_in_order(outer, sum_of(carry)), f->a_difference, f->b_difference, k - HALF);
  }
  // Both i and k - i have to be limbs. A square stops halfway: its b is 2 a, which stands for the other half.
  int first = k < LIMBS ? 0 : k - LIMBS + 1;
  int last = f->square ? k / 2 : k - first;
  column_sum sum = last <= first ? plus(early, sum_of(carry)) : early;
  UNROLLED
  for (int i = first; i <= last; i++) {
    bool is_diagonal = f->square && 2 * i == k;
    sum = add_in_order(sum, times(f->a[i], is_diagonal ? f->a[i] : f->b[k - i]));
    if (i + 1 == last)
      sum = add_in_order(sum, sum_of(carry));
  }
  return sum;
}
