// Any odd p below 2^32, with R = 2^64. A prime field has R = 2^32, since its column is one product.
#pragma once

typedef word factor;

// The sum modulo 2^64, and the sum of the products' high words. Together they give all of its 69 bits.
typedef struct {
  wide wrapped, high;
} column;

INLINE factor to_factor(coefficient a) {
  return a;
}

INLINE void add_product(column *sum, factor x, factor y) {
  wide term = product(x, y);
  sum->wrapped += term;
  sum->high += term >> 32;
}

INLINE void double_column(column *sum) {
  sum->wrapped <<= 1;
  sum->high <<= 1;
}

// a / 2^32 modulo p, above -p. The multiple of p has the same low word as a, so nothing is borrowed.
INLINE wide divide_by_word(wide a) {
  return (a >> 32) - (product(narrow(a) * field.p_inverse.low, each_lane(PRIME)) >> 32);
}

// The first division leaves less than 33 p, so the second leaves less than p. A column of one product needs only the
// second.
INLINE coefficient reduce_column(column sum) {
  if (CAPACITY == 1)
    return narrow(raise_negative(divide_by_word(sum.wrapped), PRIME));
  wide once = sum.high + divide_by_word(sum.wrapped - (sum.high << 32)) + (uint64_t)PRIME;
  return narrow(raise_negative(divide_by_word(once), PRIME));
}
