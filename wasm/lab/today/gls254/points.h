// The types of Pornin's complete formulas for GLS254 ("Faster Complete Formulas for the GLS254 Binary Curve", 2023).
// They hold the subgroup of odd order only.
#pragma once

#include "field/field.h"

// The fourth powers of the coordinates, which are those of an isomorphic curve. Never the identity.
typedef struct {
  fe x, y;
} affine;

// t = x z, and z is never 0. x = 0 is the identity.
typedef struct {
  fe x, s, z, t;
} point;

// A point's x and s where z = 1.
typedef affine table_entry;

// The curve has a = u and b = 1 + z^B_SHIFT.
enum { B_SHIFT = 27 };

// If `is_identity` is set, turns an entry of all zero bytes into the identity's entry. A scan gives zeros when its
// index matches no entry.
void entry_make_identity_if(table_entry *r, choice is_identity);
// (x, y) -> (conjugate x, conjugate y + u conjugate x), which multiplies by a square root of -1. r may be p.
void entry_endomorphism(table_entry *r, const table_entry *p);
// 5M + 1S.
void point_add_entries(point *r, const table_entry *p, const table_entry *q);
// One inversion, and 5M + 1S for each point.
void entries_from_points(table_entry *r, const point *points, unsigned count, inversion *invert);
