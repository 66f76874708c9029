// The types of a twisted Edwards curve -x^2 + y^2 = 1 + d x^2 y^2, whose d is `curve.b`. With -1 a square and d not
// one, its formulas are right for every pair of points, in the subgroup or outside it. The identity is (0, 1).
#pragma once

#include "field/field.h"

#define COMPLETE_FORMULAS

// Every member of the next three types is tight.
typedef struct {
  fe x, y;
} affine;

// Extended coordinates: (X, Y, Z, T) stands for (X / Z, Y / Z), and T = X Y / Z. Z is never 0.
typedef struct {
  fe x, y, z, t;
} point;

// (y + x) / 2, (y - x) / 2 and d x y. With the halves stored, an addition need not double Z.
typedef struct {
  fe half_sum, half_difference, dxy;
} table_entry;

// A table entry for a point that is not affine: each member of `top` is to be divided by `bottom`. They may be loose.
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
// table[i] = (2 i + 1) p, with no inversion. Adding such an entry costs 1M more than adding an affine one, but on a
// kernel with paired products that one fills the idle half of a pair.
void point_projective_multiples(projective_entry *table, unsigned count, const point *p);
void point_add_projective(point *r, const point *p, const projective_entry *q);

// Sets r to (x_top / x_bottom, y_top / y_bottom). y_bottom may be a sum, and any other operand may be a difference.
void point_from_fractions(point *r, const fe *x_top, const fe *x_bottom, const fe *y_top, const fe *y_bottom);
