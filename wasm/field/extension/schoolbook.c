// Products by columns, with one reduction a coefficient: m^2 subfield products, or m (m + 1) / 2 for a square.
#include "field/extension/subfield.h"

// Gives y[j] = b_j, and y[j - m] = omega b_j for j from `first` up, so that coefficient k of a b is the sum of
// a_i y[k - i].
INLINE const factor *extend(factor room[2 * CAPACITY], const fe *b, int first) {
  factor *y = room + CAPACITY;
  UNROLLED_IF_TUNED
  for (int j = 0; j < DEGREE; j++) {
    y[j] = to_factor(b->at[j]);
    if (j >= first)
      y[j - DEGREE] = wrapped_factor(b->at[j]);
  }
  return y;
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  const int m = DEGREE;
  factor x[CAPACITY], room[2 * CAPACITY];
  const factor *y = extend(room, b, 1);
  UNROLLED_IF_TUNED
  for (int i = 0; i < m; i++)
    x[i] = to_factor(a->at[i]);
  UNROLLED_IF_TUNED
  for (int k = 0; k < m; k++) {
    column sum = {0};
    UNROLLED_IF_TUNED
    for (int i = 0; i < m; i++)
      add_product(&sum, x[i], y[k - i]);
    r->at[k] = reduce_column(sum);
    end_column(r, k);
  }
  CHECK(is_in_bounds(r));
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  CHECK(is_in_bounds(a));
  const int m = DEGREE;
  factor room[2 * CAPACITY];
  const factor *y = extend(room, a, m / 2);
  UNROLLED_IF_TUNED
  for (int k = 0; k < m; k++) {
    // The cross products lie between the two diagonals, i = k / 2 and i = (k - m) / 2.
    column sum = {0};
    UNROLLED_IF_TUNED
    for (int step = 1; step <= m / 2; step++) {
      int i = (k + 1) / 2 - step;
      if (2 * i > k - m)
        add_product(&sum, y[k - i], y[i]);
    }
    double_column(&sum);
    if (k % 2 == 0)
      add_product(&sum, y[k / 2], y[k / 2]);
    if ((k + m) % 2 == 0)
      add_product(&sum, y[(k + m) / 2], y[(k - m) / 2]);
    r->at[k] = reduce_column(sum);
    end_column(r, k);
  }
  CHECK(is_in_bounds(r));
}
