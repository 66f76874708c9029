// A fixed p = 2^n - c below 2^32, with R = 1. Taking (a >> n) p from a folds its high part onto its low part, times c.
#pragma once

// A factor's value is at most `weight` times p.
typedef struct {
  word value;
  int weight;
} factor;

// A product's weight is that of its two factors multiplied. Products are summed in `group` until their weights reach
// GROUP_WEIGHT, the most that 64 bits hold. All the weights are known at compile time.
typedef struct {
  wide wrapped, high, group;
  int weight;
} column;

INLINE factor to_factor(coefficient a) {
  return (factor){a, 1};
}

#if LAZY_OMEGA
#define OWN_WRAPPED_FACTOR
INLINE factor wrapped_factor(coefficient a) {
  return (factor){a * OMEGA, OMEGA};
}
#endif

INLINE void close_group(column *sum) {
  *sum = (column){sum->wrapped + sum->group, sum->high + (sum->group >> field.p_bits)};
}

INLINE void add_product(column *sum, factor x, factor y) {
  if (sum->weight + x.weight * y.weight > GROUP_WEIGHT)
    close_group(sum);
  sum->group += product(x.value, y.value);
  sum->weight += x.weight * y.weight;
}

INLINE void double_column(column *sum) {
  if (2 * sum->weight > GROUP_WEIGHT)
    close_group(sum);
  *sum = (column){sum->wrapped << 1, sum->high << 1, sum->group << 1, 2 * sum->weight};
}

// For a below 2^(n + 32).
INLINE wide fold(wide a) {
#if FIELD_LANES == 1
  return a - (a >> field.p_bits) * PRIME;
#else
  return a - product(narrow(a >> field.p_bits), each_lane(PRIME));
#endif
}

// For a below 2 p.
INLINE coefficient reduce_once(wide a) {
  return narrow(raise_negative(a - (uint64_t)PRIME, PRIME));
}

INLINE coefficient reduce_column(column sum) {
  close_group(&sum);
  wide value = sum.wrapped - sum.high * (uint64_t)PRIME;
  UNROLLED
  for (int i = 0; i < FOLDS; i++)
    value = fold(value);
  return reduce_once(value);
}

#define OWN_COMBINE
INLINE coefficient coefficient_combine(int a_times, coefficient a, int b_times, coefficient b) {
  uint64_t offset = (uint64_t)PRIME * 2 * LARGEST_FACTOR;
  return reduce_once(fold(widen(a) * (uint64_t)a_times + widen(b) * (uint64_t)b_times + offset));
}
