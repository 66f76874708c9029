// Products for p below 2^16 on eight lanes, four at a time. With neighbouring coefficients interleaved, one
// i32x4.dot_i16x8_s adds two subfield products to a column in each lane.
#include "field/extension/subfield.h"

#define PAIRS ((DEGREE + 1) / 2)

// Four lanes of a product. Column k is the sum of rising[j] . falling[CAPACITY + k - 2 j].
typedef struct {
  v128_t rising[(CAPACITY + 1) / 2];
  v128_t falling[2 * CAPACITY];
  half_column partial[CAPACITY];
  v128_t reduced[CAPACITY];
} half_product;

#ifdef FIELD_CONSTANTS

// Column k + 2 uses the same entries of `falling` as column k, shifted by one place. So with TILE entries of `rising`
// and of `falling` in registers, each column needs only one load.
enum { TILE = 5 };

INLINE void add_tile(half_product *half, int first, int parity) {
  const int count = PAIRS - first < TILE ? PAIRS - first : TILE;
  const v128_t *falling = &half->falling[CAPACITY - 2 * first];
  v128_t rising[TILE], window[TILE];
  UNROLLED
  for (int j = 0; j < TILE; j++) {
    rising[j] = half->rising[j < count ? first + j : 0];
    window[j] = falling[j + 1 < count ? parity - 2 * (j + 1) : 0];
  }
  UNROLLED
  for (int step = 0; step < PAIRS; step++) {
    const int k = 2 * step + parity;
    if (k == DEGREE)
      break;
    half_column sum = first ? half->partial[k] : (half_column){0};
    UNROLLED
    for (int j = TILE - 1; j >= 0; j--) {
      window[j] = j ? window[j - 1] : falling[k];
      if (j < count)
        add_dot(&sum, rising[j], window[j]);
    }
    if (first + count < PAIRS)
      half->partial[k] = sum;
    else
      half->reduced[k] = reduce_half(sum);
  }
}

static OUTLINED void add_columns(half_product *half) {
  UNROLLED
  for (int first = 0; first < PAIRS; first += TILE) {
    add_tile(half, first, 0);
    add_tile(half, first, 1);
  }
}

#else

static OUTLINED void add_columns(half_product *half) {
  for (int k = 0; k < DEGREE; k++) {
    half_column sum = {0};
    for (int j = 0; j < PAIRS; j++)
      add_dot(&sum, half->rising[j], half->falling[CAPACITY + k - 2 * j]);
    half->reduced[k] = reduce_half(sum);
  }
}

#endif

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  half_product low, high;
  UNROLLED_IF_TUNED
  for (int j = 0; j < PAIRS; j++) {
    factor even = to_factor(a->at[2 * j]), odd = 2 * j + 1 < DEGREE ? to_factor(a->at[2 * j + 1]) : (factor){0};
    low.rising[j] = interleave(even, odd, 0);
    high.rising[j] = interleave(even, odd, 1);
  }
  // Place t holds b_t, or omega b_(t + m) for a negative t. Place -m is only ever multiplied by zero, so it is left as
  // 0.
  factor below = {0};
  UNROLLED_IF_TUNED
  for (int t = 1 - DEGREE; t < DEGREE; t++) {
    factor here = t < 0 ? wrapped_factor(b->at[t + DEGREE]) : to_factor(b->at[t]);
    low.falling[CAPACITY + t] = interleave(here, below, 0);
    high.falling[CAPACITY + t] = interleave(here, below, 1);
    below = here;
  }
  add_columns(&low);
  add_columns(&high);
  UNROLLED_IF_TUNED
  for (int k = 0; k < DEGREE; k++)
    r->at[k] = join_halves(low.reduced[k], high.reduced[k]);
  CHECK(is_in_bounds(r));
}

void fe_sqr(fe *r, const fe *a) {
  fe_mul(r, a, a);
}
