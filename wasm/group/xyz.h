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

// Not for the identity. Costs an inversion.
void point_to_affine_var(affine *r, const point *p);

// In constant time, for any two points but the identity.
void point_add_finite(point *r, const point *p, const point *q);

// What p->x is divided by to give the affine x. A coordinate system has this beside its formulas, with group.h's
// point_negate and point_scale.
void point_x_denominator(fe *r, const point *p);
