// Product scanning with Karatsuba's halving, on masked 32-bit pieces: products are integer ones, and sums are XORs.
#pragma once

#include "field/binary/blocks.h"

enum { PIECES = (BLOCK_BITS + 31) / 32, SCHOOLBOOK_PIECES = 3 };

// columns[k] = the sum of a[i] b[k - i], for k below 2 n - 1.
INLINE void schoolbook(limb *columns, const limb *a, const limb *b, int n) {
  UNROLLED
  for (int k = 0; k < 2 * n - 1; k++) {
    limb sum = 0;
    UNROLLED
    for (int i = 0; i < n; i++)
      sum ^= a[i] * limb_or_zero(b, n, k - i);
    columns[k] = sum;
  }
}

// If z is the place value of the upper halves, the product is (1 + z)(low + z high) + z middle. A function that is
// always inlined cannot call itself, so this macro defines one function for each level of the recursion.
#define HALVING(name, inner)                                                                                           \
  INLINE void name(limb *columns, const limb *a, const limb *b, int n) {                                               \
    if (n <= SCHOOLBOOK_PIECES) {                                                                                      \
      schoolbook(columns, a, b, n);                                                                                    \
      return;                                                                                                          \
    }                                                                                                                  \
    int half = (n + 1) / 2, rest = n - half;                                                                           \
    limb a_sum[PIECES], b_sum[PIECES], low[PIECES], high[PIECES], middle[PIECES];                                      \
    inner(low, a, b, half);                                                                                            \
    inner(high, a + half, b + half, rest);                                                                             \
    add_halves(a_sum, a, half, rest);                                                                                  \
    add_halves(b_sum, b, half, rest);                                                                                  \
    inner(middle, a_sum, b_sum, half);                                                                                 \
    join_halves(columns, low, middle, high, half, rest);                                                               \
  }

INLINE void add_halves(limb *sum, const limb *a, int half, int rest) {
  UNROLLED
  for (int i = 0; i < half; i++)
    sum[i] = a[i] ^ limb_or_zero(a + half, rest, i);
}

INLINE void join_halves(limb *columns, const limb *low, const limb *middle, const limb *high, int half, int rest) {
  limb outer[2 * PIECES];
  UNROLLED
  for (int k = 0; k < 2 * (half + rest) - 1; k++) {
    outer[k] = limb_or_zero(low, 2 * half - 1, k) ^ limb_or_zero(high, 2 * rest - 1, k - half);
    columns[k] = outer[k] ^ limb_or_zero(outer, k, k - half) ^ limb_or_zero(middle, 2 * half - 1, k - half);
  }
}

HALVING(halved_once, schoolbook)
HALVING(karatsuba, halved_once)
