// The group law. A module links one coordinate system, which implements the first part; complete.c builds the second
// on it. The formulas never branch on a point, so the same source runs on one lane or several. r may alias p.
#pragma once

#include "curve/equation.h"

// Tight coordinates. z = 0 is the identity, and z = 1 makes x and y affine.
typedef struct {
  fe x, y, z;
} point;

// Right for every point.
void point_double(point *r, const point *p);

// Right when neither operand is the identity and p != q. For p = q the result has x = y = z = 0; for p = -q it has
// z = 0 but not both of the others; for an identity p it has z = 0. So a chain of these that ends on z != 0 is right.
void point_add_affine(point *r, const point *p, const affine *q);
// r must not alias q.
void point_add(point *r, const point *p, const point *q);

// The affine form of p, given 1 / p->z.
void point_scale(affine *r, const point *p, const fe *z_inverse);
// What p->x is divided by to give the affine x.
void point_x_denominator(fe *r, const point *p);

// table[i] = (2 i + 1) p, for a p whose order is above 2 count + 1.
enum { MAX_ODD_MULTIPLES = FIELD_LANES > 1 && FIELD_BITS <= 256 ? 256 : 64 };
void point_odd_multiples(affine *table, unsigned count, const point *p);

// Written once, in complete.c.

// Makes this the curve that the module works on.
void group_setup(const curve_parameters *parameters);

void point_from_affine(point *r, const affine *p);
// Returns the lanes that hold the identity, where r is (0, 0).
mask point_to_affine(affine *r, const point *p);
void point_select(point *r, mask take_first, const point *first, const point *second);

// Right for every pair of points. The first is constant time, for an addition and a doubling.
void point_add_affine_complete(point *r, const point *p, const affine *q);
void point_add_affine_var(point *r, const point *p, const affine *q);
// r must not alias q.
void point_add_var(point *r, const point *p, const point *q);
