// The fused kernel: 18 split products of vectors in a product, and 9 in a square.
//
// A loose limb is at most just over 2^43 in size, and a factor passed to convolve at most twice that. With its folded
// terms a column is below 2^92, and a chain has room for 2^94. A column's value, with the upper part of the one below,
// is less than 2^51.
#include "field/prime/float/columns.h"
#include "lab/today/fourq/field.h"

// Powers of two, so products by them are exact.
static IN_MEMORY struct {
  f64x2 fold, fold_over_radix, negates_real, lower_only;
} scales = {{4, 4}, {4 / RADIX, 4 / RADIX}, {-1, 1}, {1, 0}};

INLINE f64x2 swapped(f64x2 x) {
  return __builtin_shufflevector(x, x, 1, 0);
}

// Returns limb i plus the carry from the limb below it. The top limb's carry folds into limb 0.
INLINE f64x2 with_carry(const anchors *w, f64x2 limb, const f64x2 upper[VECTORS], int i) {
  return i > 0 ? fused(upper[i - 1], w->over_radix, limb) : fused(upper[VECTORS - 1], scales.fold_over_radix, limb);
}

// Limbs below 2^51 pass on at most 2^10, which is within CARRY_SLACK.
INLINE void write_carried(const anchors *w, fe *r, const f64x2 limbs[VECTORS]) {
  f64x2 upper[VECTORS];
  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    upper[i] = upper_part(w, limbs[i]);
  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    r->vector[i] = with_carry(w, limbs[i] - upper[i], upper, i);
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

// r = the sum of `terms` products x[t] y[t], modulo 2^129 - 4 in each half of the vectors.
INLINE void convolve(fe *r, int terms, const f64x2 x[][VECTORS], const f64x2 y[][VECTORS]) {
  const anchors w = load_anchors();
  f64x2 limbs[VECTORS], upper[VECTORS], fold = scales.fold;
  // The columns take turns, as in product_columns.
  column c[VECTORS];
  UNROLLED
  for (int k = 0; k < VECTORS; k++)
    c[k] = empty_column(&w);
  UNROLLED
  for (int n = 0; n < terms * VECTORS * VECTORS; n++) {
    int t = n / (VECTORS * VECTORS), i = n / VECTORS % VECTORS, k = n % VECTORS;
    add_product(&c[k], x[t][i], i <= k ? y[t][k - i] : y[t][VECTORS + k - i] * fold);
  }
  UNROLLED
  for (int k = 0; k < VECTORS; k++) {
    end_chain(&w, &c[k]);
    limbs[k] = c[k].low;
    upper[k] = c[k].upper;
  }
  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    limbs[i] = with_carry(&w, limbs[i], upper, i);
  write_carried(&w, r, limbs);
}

// (a0, a0)(b0, b1) + (a1, a1)(-b1, b0).
OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b));
  f64x2 x[2][VECTORS], y[2][VECTORS], turn = scales.negates_real;
  UNROLLED
  for (int i = 0; i < VECTORS; i++) {
    x[0][i] = load_splat(&a->limb[2 * i]);
    x[1][i] = load_splat(&a->limb[2 * i + 1]);
    y[0][i] = b->vector[i];
    y[1][i] = swapped(b->vector[i]) * turn;
  }
  convolve(r, 2, x, y);
}

// (a0 + a1, 2 a1)(a0 - a1, a0).
OUTLINED void fe_sqr(fe *r, const fe *a) {
  CHECK(limbs_in_bounds(a));
  f64x2 x[1][VECTORS], y[1][VECTORS], lower_only = scales.lower_only;
  UNROLLED
  for (int i = 0; i < VECTORS; i++) {
    f64x2 imaginary = load_splat(&a->limb[2 * i + 1]);
    x[0][i] = a->vector[i] + imaginary;
    y[0][i] = fused_subtract(imaginary, lower_only, load_splat(&a->limb[2 * i]));
  }
  convolve(r, 1, x, y);
}

INLINE void write_combination(fe *r, f64x2 a_times, const fe *a, f64x2 b_times, const fe *b) {
  const anchors w = load_anchors();
  f64x2 sum[VECTORS];
  UNROLLED
  for (int i = 0; i < VECTORS; i++)
    sum[i] = a->vector[i] * a_times + b->vector[i] * b_times;
  write_carried(&w, r, sum);
}

INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  write_combination(r, (f64x2){a_times, a_times}, a, (f64x2){b_times, b_times}, b);
}

void fe_conjugate(fe *r, const fe *a) {
  write_combination(r, (f64x2){1, -1}, a, (f64x2){0}, a);
}

// Integers pass through the low bits of ROUNDER, since engines branch in their conversions.
typedef int64_t __attribute__((vector_size(16))) f64x2_bits;
static const f64x2 rounders = {ROUNDER, ROUNDER};

void fe_load_parts(fe *r, const number parts[2]) {
  int64_t limbs[2][VECTORS];
  number_to_limbs(limbs[0], VECTORS, LIMB_BITS, &parts[0]);
  number_to_limbs(limbs[1], VECTORS, LIMB_BITS, &parts[1]);
  for (int i = 0; i < VECTORS; i++)
    r->vector[i] = (f64x2)((f64x2_bits){limbs[0][i], limbs[1][i]} + (f64x2_bits)rounders) - rounders;
  fe_combine(r, 1, r, 0, r);
}

void fe_store_parts(number parts[2], const fe *a) {
  int64_t limbs[2][VECTORS];
  for (int i = 0; i < VECTORS; i++) {
    f64x2_bits both_parts = (f64x2_bits)(a->vector[i] + rounders) - (f64x2_bits)rounders;
    limbs[0][i] = both_parts[0];
    limbs[1][i] = both_parts[1];
  }
  part_from_limbs(&parts[0], limbs[0], VECTORS, LIMB_BITS);
  part_from_limbs(&parts[1], limbs[1], VECTORS, LIMB_BITS);
}
