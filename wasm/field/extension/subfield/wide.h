// Any odd p from 2^32 to 2^64, by Montgomery's reduction on products of 128 bits.
#pragma once

typedef unsigned __int128 double_word;
typedef uint64_t factor;

INLINE factor to_factor(coefficient a) {
  return a;
}

// The upper word of the multiple of p whose lower word is `low`. It is below p.
INLINE uint64_t clearing(uint64_t low) {
  uint64_t quotient = low * ((uint64_t)field.p_inverse.high << 32 | field.p_inverse.low);
  return (double_word)quotient * PRIME >> 64;
}

#if SHORT_COLUMNS

// R = 2^64, for a prime field, or a fixed p below 2^63 with m p at most 2^65. A column is then below 2^128, and its
// upper word below 2 p.
typedef double_word column;

INLINE void add_product(column *sum, factor x, factor y) {
  *sum += (double_word)x * y;
}

INLINE void double_column(column *sum) {
  *sum += *sum;
}

INLINE coefficient reduce_column(column sum) {
  uint64_t high = sum >> 64;
  if (PRIME > UINT64_MAX / CAPACITY)
    high = raise_negative(high - PRIME, PRIME);
  return coefficient_sub(high, clearing((uint64_t)sum));
}

#else

// R = 2^128. The products' lower and upper words are summed apart, so that neither sum passes 2^69.
typedef struct {
  double_word low, high;
} column;

INLINE void add_product(column *sum, factor x, factor y) {
  double_word term = (double_word)x * y;
  sum->low += (uint64_t)term;
  sum->high += term >> 64;
}

INLINE void double_column(column *sum) {
  sum->low += sum->low;
  sum->high += sum->high;
}

// The first step leaves less than 2^69, so its upper word is below p.
INLINE coefficient reduce_column(column sum) {
  double_word once = sum.high + (sum.low >> 64) + (PRIME - clearing((uint64_t)sum.low));
  return coefficient_sub((uint64_t)(once >> 64), clearing((uint64_t)once));
}

#endif
