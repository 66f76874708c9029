// Product scanning for the one-lane reduced-radix kernels.
#pragma once

#include "field/prime/column_sum.h"

// A tight limb may lie this far outside [0, 2^LIMB_BITS], because folding.h leaves its last small carry in place.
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

// Returns column k of a_low b_low + 2^(HALF LIMB_BITS) a_high b_high. Karatsuba's method uses each such column twice,
// and the compiler computes it only once.
INLINE column_sum outer_column(const factors *f, int k) {
  return add_half_column(add_half_column(sum_of(0), f->a, f->b, k), f->a + HALF, f->b + HALF, k - HALF);
}

// Returns `early` + `carry` + column k, which is the sum of a_i b_j over i + j = k. The column is below LIMBS 2^(2
// LIMB_BITS) in size, or twice that with LAZY_SUMS. The build sets LAZY_SUMS only where a column_sum then still has
// room for the reduction's terms.
//
// The carry is added just before the last product. If it came much earlier, all the additions would form one slow
// chain. If it came later, V8, which orders code breadth first, would start more columns at once and spill them.
INLINE column_sum column(const factors *f, int k, column_sum early, int64_t carry) {
  if (KARATSUBA && !f->square) {
    column_sum outer = add_in_order(add_in_order(outer_column(f, k), outer_column(f, k - HALF)), early);
    return add_half_column(add_in_order(outer, sum_of(carry)), f->a_difference, f->b_difference, k - HALF);
  }
  // Both i and k - i must index a limb. A square stops halfway, because its b is 2 a, which counts each cross product
  // twice.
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
