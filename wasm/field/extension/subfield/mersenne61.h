// p = 2^61 - 1, with R = 1, in limbs of 31 and 30 bits. For m up to 3 each part of a column stays below 2^64.
#pragma once

static const uint64_t LOW_MASK = (1U << 31) - 1, HIGH_MASK = (1U << 30) - 1;

typedef struct {
  word low, high;
} factor;

// The three parts have the place values 2^0, 2^31 and 2^62.
typedef struct {
  wide low, middle, high;
} column;

INLINE factor to_factor(coefficient a) {
  return (factor){narrow(a & LOW_MASK), narrow(a >> 31)};
}

INLINE void add_product(column *sum, factor x, factor y) {
  sum->low += product(x.low, y.low);
  sum->middle += product(x.low, y.high) + product(x.high, y.low);
  sum->high += product(x.high, y.high);
}

INLINE void double_column(column *sum) {
  *sum = (column){sum->low << 1, sum->middle << 1, sum->high << 1};
}

INLINE wide fold(wide a) {
  return (a & PRIME) + (a >> 61);
}

// 2^31 a modulo p, below 2^61 + 2^34.
INLINE wide rotate(wide a) {
  return ((a & HIGH_MASK) << 31) + (a >> 30);
}

INLINE coefficient reduce_column(column sum) {
  return raise_negative(fold(fold(sum.low) + rotate(sum.middle) + (sum.high << 1)) - PRIME, PRIME);
}

#define OWN_WRAPPED_FACTOR
// Returns omega a, carried but not reduced. Its high limb stays below 2^30 + 2 omega.
INLINE factor wrapped_factor(coefficient a) {
  factor limbs = to_factor(a);
  return to_factor(product(limbs.low, each_lane(OMEGA)) + rotate(product(limbs.high, each_lane(OMEGA))));
}

#define OWN_COMBINE
INLINE coefficient coefficient_combine(int a_times, coefficient a, int b_times, coefficient b) {
  const uint64_t a_by = (uint64_t)a_times, b_by = (uint64_t)b_times;
  wide low = (a & LOW_MASK) * a_by + (b & LOW_MASK) * b_by + 2 * LARGEST_FACTOR * LOW_MASK;
  wide high = (a >> 31) * a_by + (b >> 31) * b_by + 2 * LARGEST_FACTOR * HIGH_MASK;
  return raise_negative(low + rotate(high) - PRIME, PRIME);
}
