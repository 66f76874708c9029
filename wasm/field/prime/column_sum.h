// A sum of limb products, in the form that suits the limbs' width. field/bounds.md bounds it.
#pragma once

#include "field/field.h"

#if WIDE_LIMBS && LIMB_BITS <= 52

// The value is low + high 2^LIMB_BITS. Engines take several instructions for i64.add128, and these limbs leave enough
// spare bits to add the two words separately.
typedef struct {
  int64_t low, high;
} column_sum;

// The factors are scaled by 2^SPARE in all, so that the boundary between the product's two words falls at bit LIMB_BITS
// of a b.
INLINE column_sum times(int64_t a, int64_t b) {
  enum { SPARE = 64 - LIMB_BITS };
  __int128 product = (__int128)(a * (1 << SPARE / 2)) * (b * (1 << (SPARE + 1) / 2));
  return (column_sum){(int64_t)((uint64_t)product >> SPARE), (int64_t)(product >> 64)};
}

INLINE column_sum sum_of(int64_t word) {
  return (column_sum){word, 0};
}

INLINE column_sum plus(column_sum a, column_sum b) {
  return (column_sum){a.low + b.low, a.high + b.high};
}

// The result equals the sum only modulo 2^LIMB_BITS.
INLINE int64_t low_of(column_sum sum) {
  return sum.low;
}

INLINE int64_t carry_of(column_sum sum) {
  return sum.high + (sum.low >> LIMB_BITS);
}

#else

#if WIDE_LIMBS
typedef __int128 column_sum;
#else
typedef int64_t column_sum;
#endif

INLINE column_sum times(int64_t a, int64_t b) {
  return (column_sum)a * b;
}

INLINE column_sum sum_of(int64_t word) {
  return word;
}

INLINE column_sum plus(column_sum a, column_sum b) {
  return a + b;
}

INLINE int64_t low_of(column_sum sum) {
  return (int64_t)sum;
}

INLINE int64_t carry_of(column_sum sum) {
  return (int64_t)(sum >> LIMB_BITS);
}

#endif

// A sum that the optimiser may not reorder. It wraps, as Karatsuba's partial sums may.
INLINE column_sum add_in_order(column_sum sum, column_sum term) {
#if WIDE_LIMBS
  return plus(sum, term);
#else
  sum = (int64_t)((uint64_t)sum + (uint64_t)term);
  __asm__("" : "+r"(sum));
  return sum;
#endif
}
