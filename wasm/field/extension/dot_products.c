// Products for p below 2^16 on eight lanes, four at a time. With neighbouring coefficients interleaved, one
// i32x4.dot_i16x8_s adds two subfield products to a column in each lane.
#include "field/extension/subfield.h"

#define PAIRS ((DEGREE + 1) / 2)

// Coefficient k of the product is the sum of x[i] y[k - i], for k - i from -m up.
INLINE void multiply_half(v128_t reduced[CAPACITY], const factor *x, const factor *y, int half) {
  v128_t rising[(CAPACITY + 1) / 2], room[2 * CAPACITY];
  v128_t *falling = room + CAPACITY;
  UNROLLED_IF_TUNED
  for (int j = 0; j < PAIRS; j++)
    rising[j] = interleave(x[2 * j], x[2 * j + 1], half);
  UNROLLED_IF_TUNED
  for (int t = 1 - DEGREE; t < DEGREE; t++)
    falling[t] = interleave(y[t], y[t - 1], half);
  // Left as a loop: `rising` stays in registers, and the code in the processor's cache of decoded instructions.
  for (int k = 0; k < DEGREE; k++) {
    const v128_t *lowest = &falling[k + 2 - 2 * PAIRS];
    half_column sum = {0};
    UNROLLED_IF_TUNED
    for (int j = 0; j < PAIRS; j++)
      add_dot(&sum, rising[PAIRS - 1 - j], lowest[2 * j]);
    reduced[k] = reduce_half(sum);
  }
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(is_reduced(a) && is_reduced(b));
  factor x[CAPACITY + 1], room[2 * CAPACITY];
  factor *y = room + CAPACITY;
  UNROLLED_IF_TUNED
  for (int i = 0; i < DEGREE; i++) {
    x[i] = to_factor(a->at[i]);
    y[i] = to_factor(b->at[i]);
    y[i - DEGREE] = wrapped_factor(b->at[i]);
  }
  x[DEGREE] = (factor){0};
  v128_t low[CAPACITY], high[CAPACITY];
  multiply_half(low, x, y, 0);
  multiply_half(high, x, y, 1);
  UNROLLED_IF_TUNED
  for (int k = 0; k < DEGREE; k++)
    r->at[k] = join_halves(low[k], high[k]);
  CHECK(is_reduced(r));
}

void fe_sqr(fe *r, const fe *a) {
  fe_mul(r, a, a);
}
