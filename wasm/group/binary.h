// The constants of y^2 + x y = x^3 + a x^2 + b, for the coordinate systems.
#pragma once

#include "field/binary/factor.h"
#include "group/equation.h"

typedef enum { A_ZERO, A_ONE, A_GENERAL } coefficient_shape;

typedef struct {
  fe a, b;
  fe_factor root_of_b, b_plus_one; // set only with CHEAP_CONSTANTS
  coefficient_shape shape;
  bool is_koblitz; // a is 0 or 1, and b is 1
} binary_constants;

extern binary_constants binary_curve;

// r = r + a t, with no product when a is 0 or 1.
void add_a_times(fe *r, const fe *t);
