// The methods of multiply.h need a finite point of order n, but a caller's point may be at infinity or, on an Edwards
// curve, outside the subgroup. These functions adapt a term k p with any such point to those methods, in constant time.
#pragma once

#include "multiply/multiply.h"

typedef struct {
  point p;
  number k;
  choice was_even; // whether the caller's k was even
} prepared_term;

// Replaces a term whose point is at infinity by 0 G. With COMPLETE_FORMULAS there is no such point, but p may lie
// outside the subgroup, where make_odd would be wrong. So an even k is replaced by k + 1, unless `may_be_outside` is
// false.
void term_prepare(prepared_term *r, const point *p, const number *k, bool may_be_outside);
// Subtracts p from the sum if term_prepare replaced k by k + 1. Call it only for a term that was prepared with
// `may_be_outside`.
void term_correct(point *sum, const prepared_term *t);
// Returns whether the product is at infinity exactly when k is 0, for the caller to guard. It is always true with
// COMPLETE_FORMULAS or in a classroom group, where that rule does not hold.
bool term_explains(const point *product, const prepared_term *t);
