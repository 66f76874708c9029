// The tables of odd multiples for the methods that double between windows. Their entries are affine, unless the group
// adds a projective entry as cheaply.
//
//   split_multiples    makes `count` odd multiples for each part, one run after the other
//   add_window         r = r ± table[digit.index] in constant time. Set `is_first` when r is the identity, and
//                      `may_meet` when r may be the identity or the addend
//   add_window_var     the same for a public digit
#pragma once

#include "multiply/split.h"

#ifdef COMPLETE_FORMULAS

typedef projective_entry window_entry;

INLINE void split_multiples(window_entry *tables, unsigned count, const point *p, inversion *invert) {
  (void)invert;
  point_projective_multiples(tables, count, p);
}

INLINE void add_window(point *r, const window_entry *table, unsigned count, odd_digit digit, bool is_first,
                       bool may_meet) {
  (void)is_first, (void)may_meet;
  window_entry addend;
  scan_projective(&addend, table, count, digit);
  point_add_projective(r, r, &addend);
}

INLINE void add_window_var(point *r, const window_entry *table, odd_digit digit) {
  window_entry negated;
  const window_entry *addend = &table[digit.index];
  if (digit.negative) {
    projective_negate(&negated, addend);
    addend = &negated;
  }
  point_add_projective(r, r, addend);
}

#else

typedef table_entry window_entry;

INLINE void split_multiples(window_entry *tables, unsigned count, const point *p, inversion *invert) {
  point_odd_multiples(tables, count, p, invert);
  extend_tables(tables, count);
}

INLINE void add_window(point *r, const window_entry *table, unsigned count, odd_digit digit, bool is_first,
                       bool may_meet) {
  window_entry addend;
  scan_table(&addend, table, count, digit);
  if (is_first)
    point_from_entry(r, &addend);
  else if (may_meet)
    point_add_mixed_complete(r, r, &addend);
  else
    point_add_mixed(r, r, &addend);
}

#define add_window_var add_digit_var

#endif

INLINE void split_tables(window_entry *tables, unsigned count, const affine *p, inversion *invert) {
  point start;
  point_from_affine(&start, p);
  split_multiples(tables, count, &start, invert);
}
