// The types of a twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, whose d is `curve.b`. With -1 a square and d not
// one, its formulas are right for every pair of points, in the subgroup or outside it. The identity is (0, 1).
#pragma once

#include "field/field.h"

#define COMPLETE_FORMULAS

// Every member of the three is tight.
typedef struct {
  fe x, y;
} affine;

// Extended coordinates: (X, Y, Z, T) stands for (X / Z, Y / Z), and T = X Y / Z. Z is never 0.
typedef struct {
  fe x, y, z, t;
} point;

// (y + x) / 2, (y - x) / 2 and d x y. The halves spare an addition its doubling of Z.
typedef struct {
  fe half_sum, half_difference, dxy;
} table_entry;

typedef struct {
  fe one, half, d;
} edwards_constants;

extern edwards_constants edwards;
