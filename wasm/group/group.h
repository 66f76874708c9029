// The interface that every group implements. A module links one group. In costs, M is a field product and S a square.
// The header that GROUP_TYPES names defines three types:
//
//   point         any element, the identity too, in the coordinates that the formulas work in
//   affine        an element as fe x and y, which is how a point arrives and leaves
//   table_entry   an element in the form that is cheapest to add, at least 16 bytes in a multiple of 8
//
// The formulas never branch on a point. r may alias p, but never q.
#pragma once

#include "base/binding.h"
#include "field/field.h"
#include GROUP_TYPES

_Static_assert(FIELD_LANES == 1, "a group runs on one lane");

extern curve_parameters curve;
extern affine base_point;

// Returns whether this is a "classroom" group: one for teaching, whose order n may be composite or even, or divide the
// cofactor. A tuned module never has one, so the code for them is compiled out.
INLINE bool group_is_classroom(void) {
#ifdef FIELD_CONSTANTS
  return false;
#else
  return curve.is_classroom;
#endif
}

// Makes this the curve that the module works on.
void group_setup(const curve_parameters *parameters);

void affine_load(affine *r, const number *x, const number *y);
void affine_store(number *x, number *y, const affine *p);

void point_set_identity(point *r);
void point_from_affine(point *r, const affine *p);
// Costs an inversion. Returns whether p is the identity.
choice point_to_affine(affine *r, const point *p);
void point_select(point *r, choice take_first, const point *first, const point *second);

void entry_from_affine(table_entry *r, const affine *p);
void point_from_entry(point *r, const table_entry *p);
void entry_negate_if(table_entry *r, choice negate, const table_entry *p);

// Both doublings are right for every point. point_double_times replaces r by 2^times r, which lets a group skip the
// work that only a following addition needs.
void point_double(point *r, const point *p);
void point_double_times(point *r, unsigned times);

// The fastest additions. They need be right only when neither operand is the identity and p != q.
void point_add_mixed(point *r, const point *p, const table_entry *q);
void point_add(point *r, const point *p, const point *q);
// Right for every pair, in constant time.
void point_add_mixed_complete(point *r, const point *p, const table_entry *q);

// table[i] = (2 i + 1) p, for a p whose order is above 2 count + 1. `invert` is fe_inv, or fe_inv_var for a public p.
enum { MAX_ODD_MULTIPLES = 64 };
void point_odd_multiples(table_entry *table, unsigned count, const point *p, inversion *invert);

// The rest is right for every operand.

choice affine_is_on_curve(const affine *p);
choice point_is_identity(const point *p);
// By cross-multiplying, with no inversion.
choice point_equal(const point *p, const point *q);
void point_negate(point *p);
void point_add_complete(point *r, const point *p, const point *q);
// The affine form of p, given 1 / p->z.
void point_scale(affine *r, const point *p, const fe *z_inverse);

// Whether p has no affine form. A group with COMPLETE_FORMULAS has no such point, and its fast additions are right for
// every pair.
INLINE choice point_is_at_infinity(const point *p) {
#ifdef COMPLETE_FORMULAS
  (void)p;
  return 0;
#else
  return point_is_identity(p);
#endif
}

bool point_is_identity_var(const point *p);
void point_add_mixed_var(point *r, const point *p, const table_entry *q);
void point_add_var(point *r, const point *p, const point *q);
