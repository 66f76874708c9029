// A prime field of 33 to 64 bits without wide arithmetic, with R = 2^64. A column is one product, in two words.
#pragma once

_Static_assert(CAPACITY == 1 && FIELD_LANES == 1, "a column has no room for a second product");

typedef uint64_t factor;

typedef struct {
  uint64_t low, high;
} column;

INLINE factor to_factor(coefficient a) {
  return a;
}

// Returns the 128-bit product. No sum overflows, because a product of two 32-bit values plus two more such values fits
// 64 bits.
INLINE column whole_product(uint64_t x, uint64_t y) {
  uint64_t first = product(narrow(x >> 32), narrow(y)) + (product(narrow(x), narrow(y)) >> 32);
  uint64_t second = product(narrow(x), narrow(y >> 32)) + narrow(first);
  return (column){x * y, product(narrow(x >> 32), narrow(y >> 32)) + (first >> 32) + (second >> 32)};
}

INLINE void add_product(column *sum, factor x, factor y) {
  *sum = whole_product(x, y);
}

// The multiple of p has the same lower word as the product, and both upper words are below p.
INLINE coefficient reduce_column(column sum) {
  uint64_t quotient = sum.low * ((uint64_t)field.p_inverse.high << 32 | field.p_inverse.low);
  return coefficient_sub(sum.high, whole_product(quotient, PRIME).high);
}
