#include "multiply/odd_digits.h"

OUTLINED void make_odd(signed_number *r, const number *k) {
  number complement;
  number_sub(&complement, &order.n, k);
  r->negative = ~choice_from_bit(k->word[0] & 1);
  number_select(&r->magnitude, r->negative, &complement, k);
}

// The digit is the width + 1 bits from `position` up, with the lowest set to 1, minus 2^width. The top digit has only
// `width` bits and nothing is subtracted, so it is positive.
odd_digit odd_digit_at(const signed_number *k, unsigned bits, unsigned position, unsigned width) {
  uint32_t window = number_bits(&k->magnitude, position + 1, width);
  uint32_t positive = window >> (width - 1) | (position + width >= bits);
  choice negative = ~choice_from_bit(positive);
  return (odd_digit){(window ^ negative) & ((1U << (width - 1)) - 1), negative ^ k->negative};
}

OUTLINED void add_digit_var(point *r, const table_entry *table, odd_digit digit) {
  table_entry negated;
  const table_entry *addend = &table[digit.index];
  if (digit.negative) {
    entry_negate_if(&negated, digit.negative, addend);
    addend = &negated;
  }
  point_add_mixed_var(r, r, addend);
}
