// A fixed p below 2^8 on one lane, with R = 1. It does not fold, because a fold would remove only four or five bits.
#pragma once

typedef word factor;
typedef word column; // below 2^24

INLINE factor to_factor(coefficient a) {
  return a;
}

INLINE void add_product(column *sum, factor x, factor y) {
  *sum += x * y;
}

// The remainder is the fractional part of sum / p, times p. Lemire, Kaser and Kurz show that 24 + 8 bits of fraction
// make this exact.
INLINE coefficient reduce_column(column sum) {
  CHECK(sum >> 24 == 0);
  return (coefficient)(product(sum * (UINT32_MAX / PRIME + 1), PRIME) >> 32);
}
