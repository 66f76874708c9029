#include "multiply/odd_digits.h"

OUTLINED void make_odd(odd_scalar *r, const number *k) {
  number complement;
  number_sub(&complement, &order.n, k);
  r->negative = ~mask_from_bit(k->word[0] & 1);
  number_select(&r->magnitude, r->negative, &complement, k);
}

// A digit is its window and the next bit up, made odd, less 2^width. The top one has no next bit and stays positive.
odd_digit odd_digit_at(const odd_scalar *k, unsigned bits, unsigned position, unsigned width) {
  uint32_t window = number_bits(&k->magnitude, position + 1, width);
  uint32_t positive = window >> (width - 1) | (position + width >= bits);
  mask negative = ~mask_from_bit(positive);
  return (odd_digit){(window ^ negative) & ((1U << (width - 1)) - 1), negative ^ k->negative};
}

#if FIELD_LANES == 1

OUTLINED void scan_table(affine *r, const affine *table, unsigned count, odd_digit digit) {
  enum { CHUNKS = sizeof(affine) / sizeof(chunk) };
  uint64_t found[CHUNKS] = {0};
  for (unsigned entry = 0; entry < count; entry++) {
    uint64_t wanted = (uint64_t)(int32_t)mask_if_zero(entry ^ digit.index);
    UNROLLED
    for (int i = 0; i < CHUNKS; i++)
      found[i] |= wanted & ((const chunk *)&table[entry])[i];
  }
  UNROLLED
  for (int i = 0; i < CHUNKS; i++)
    ((chunk *)r)[i] = found[i];
  affine_negate_if(r, digit.negative, r);
}

OUTLINED void add_digit_var(point *r, const affine *table, odd_digit digit) {
  affine negated;
  const affine *addend = &table[digit.index];
  if (digit.negative) {
    affine_negate_if(&negated, digit.negative, addend);
    addend = &negated;
  }
  point_add_affine_var(r, r, addend);
}

#endif
