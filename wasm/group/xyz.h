// The types of a chord-and-tangent group: an equation (equation.h) under a coordinate system with one denominator.
// xyz.c builds the rest of group.h on the coordinate system's formulas, given how their additions fail:
//
//   p = q             gives x = y = z = 0
//   p = -q            gives z = 0, but not both of the others
//   p the identity    gives z = 0
//
// So a chain of additions that ends on z != 0 is right.
#pragma once

#include "field/field.h"

// Never the identity. Both coordinates are tight, and may be those of an isomorphic curve that is faster to work on.
typedef struct {
  fe x, y;
} affine;

typedef affine table_entry;

// Tight coordinates. z = 0 is the identity, and z = 1 makes x and y affine.
typedef struct {
  fe x, y, z;
} point;

// p must not be the identity. It costs an inversion.
void point_to_affine_var(affine *r, const point *p);

// Adds any two points, of which neither is the identity, in constant time.
void point_add_finite(point *r, const point *p, const point *q);

// Sets r to the denominator that takes p->x to the affine x. Each coordinate system defines this along with its
// formulas, and with group.h's point_negate and point_scale.
void point_x_denominator(fe *r, const point *p);
