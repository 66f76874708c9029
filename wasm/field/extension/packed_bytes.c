// Products for p below 2^8 on one lane. Two coefficients share a 64-bit word, 21 bits apart, so that one machine
// multiplication makes four subfield products, in three slots of 21 bits. A slot's sum is at most m p^2 < 2^21.
#include "field/extension/subfield.h"

enum { SLOT_BITS = 21, SLOT_MASK = (1 << SLOT_BITS) - 1, PAIRS = (CAPACITY + 1) / 2 };

INLINE void pack_pairs(wide pairs[PAIRS], const fe *a) {
  CHECK(is_in_bounds(a));
  UNROLLED
  for (int i = 0; i < PAIRS; i++)
    pairs[i] = a->at[2 * i] | (2 * i + 1 < DEGREE ? (wide)a->at[2 * i + 1] << SLOT_BITS : 0);
}

INLINE void multiply_pairs(fe *r, const wide x[PAIRS], const wide y[PAIRS], bool square) {
  column full[4 * PAIRS];
  wide carried = 0;
  UNROLLED
  for (int k = 0; k < 2 * PAIRS; k++) {
    wide sum = 0;
    UNROLLED
    for (int i = 0; i < PAIRS; i++)
      if (i <= k && k - i < PAIRS && (!square || 2 * i < k))
        sum += x[i] * y[k - i];
    if (square)
      sum = 2 * sum + (k % 2 ? 0 : x[k / 2] * x[k / 2]);
    full[2 * k] = (column)(sum + carried) & SLOT_MASK;
    full[2 * k + 1] = (column)(sum >> SLOT_BITS) & SLOT_MASK;
    carried = sum >> 2 * SLOT_BITS;
  }
  UNROLLED
  for (int k = 0; k < DEGREE; k++) {
    r->at[k] = reduce_column(full[k] + OMEGA * full[k + DEGREE]);
    if (k % 2)
      end_column(r, k);
  }
  CHECK(is_in_bounds(r));
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  wide x[PAIRS], y[PAIRS];
  pack_pairs(x, a);
  pack_pairs(y, b);
  multiply_pairs(r, x, y, false);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  wide x[PAIRS];
  pack_pairs(x, a);
  multiply_pairs(r, x, x, true);
}
