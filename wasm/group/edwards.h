// The types of a twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, whose d is `curve.b`. With -1 a square and d not
// one, its formulas are right for every pair of points, in the subgroup or outside it. The identity is (0, 1).
#pragma once

#include "field/field.h"

#define COMPLETE_FORMULAS

// Every member of these three is tight.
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

// The same three members of a point that is not affine, over their denominator. They may be loose.
typedef struct {
  table_entry top;
  fe bottom;
} projective_entry;

typedef struct {
  fe one, half, d;
} edwards_constants;

extern edwards_constants edwards;

void projective_from_point(projective_entry *r, const point *p);
void projective_negate(projective_entry *r, const projective_entry *p);
// table[i] = (2 i + 1) p, with no inversion. Adding one of these costs 1M more, which paired products get for nothing.
void point_projective_multiples(projective_entry *table, unsigned count, const point *p);
void point_add_projective(point *r, const point *p, const projective_entry *q);

// The point with those two fractions for its x and y. The last may be a sum, and any other a difference.
void point_from_fractions(point *r, const fe *x_top, const fe *x_bottom, const fe *y_top, const fe *y_bottom);
