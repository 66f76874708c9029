// The methods of multiply.h want a finite point of order n. These make a term k p fit them for any point that the group
// lets out, in constant time.
#pragma once

#include "multiply/multiply.h"

typedef struct {
  point p;
  number k;
  choice was_even; // and so has been raised by 1
} prepared_term;

// A point at infinity becomes 0 G. With COMPLETE_FORMULAS a point may lie outside the subgroup, where make_odd is
// wrong, so k is made odd here, unless the caller knows better.
void term_prepare(prepared_term *r, const point *p, const number *k, bool may_be_outside);
// Takes back from a sum what that added.
void term_correct(point *sum, const prepared_term *t);
// For a guard: whether the product is at infinity just when it should be.
bool term_explains(const point *product, const prepared_term *t);
