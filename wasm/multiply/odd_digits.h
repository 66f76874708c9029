// An odd number in digits that are all odd, ±1, ±3, ..., ±(2^width - 1). No digit is zero, so every window costs one
// addition whatever the scalar, and a table needs only the odd multiples.
#pragma once

#include "multiply/multiply.h"

typedef struct {
  number magnitude; // odd
  choice negative;
} signed_number;

typedef struct {
  uint32_t index; // the digit's size is 2 index + 1
  choice negative;
} odd_digit;

// Sets r to k or to -(n - k), whichever is odd, so its magnitude is at most n. The two give the same multiple only of a
// point whose order divides n. For any other point, k must be odd already.
void make_odd(signed_number *r, const number *k);

// The digit at bit `position`, a multiple of `width`, of a scalar below 2^bits.
odd_digit odd_digit_at(const signed_number *k, unsigned bits, unsigned position, unsigned width);

// r = ±table[digit.index], reading all `count` entries: an even number, at most 64.
void scan_table(table_entry *r, const table_entry *table, unsigned count, odd_digit digit);
#ifdef COMPLETE_FORMULAS
void scan_projective(projective_entry *r, const projective_entry *table, unsigned count, odd_digit digit);
#endif
// r = r ± table[digit.index].
void add_digit_var(point *r, const table_entry *table, odd_digit digit);
