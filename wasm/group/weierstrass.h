// What the coordinate systems of odd characteristic know about y^2 = x^3 + a x + b.
#pragma once

#include "group/equation.h"

typedef enum { A_IS_GENERAL, A_IS_ZERO, A_IS_MINUS_THREE } coefficient_shape;

typedef struct {
  fe a, b;
  fe minus_third_of_a;
  coefficient_shape shape;
} weierstrass_constants;

extern weierstrass_constants weierstrass;

// A module of one curve may define it, and so drop the other doublings.
#ifndef A_SHAPE
#define A_SHAPE weierstrass.shape
#endif

// x^3 + a x + b.
void weierstrass_right_side(fe *r, const fe *x);
