// The part of group.h that every coordinate system of xyz.h shares: set-up, conversions and the exceptional additions.
#include "group/equation.h"

curve_parameters curve;
affine base_point;
static fe one;

void group_setup(const curve_parameters *parameters) {
  curve = *parameters;
  fe_set_one(&one);
  equation_setup();
  affine_load(&base_point, &curve.gx, &curve.gy);
}

void point_set_identity(point *r) {
  *r = (point){0};
}

OUTLINED void point_from_affine(point *r, const affine *p) {
  r->x = p->x;
  r->y = p->y;
  r->z = one;
}

OUTLINED void point_select(point *r, choice take_first, const point *first, const point *second) {
  fe_select(&r->x, take_first, &first->x, &second->x);
  fe_select(&r->y, take_first, &first->y, &second->y);
  fe_select(&r->z, take_first, &first->z, &second->z);
}

void entry_from_affine(table_entry *r, const affine *p) {
  *r = *p;
}

void point_from_entry(point *r, const table_entry *p) {
  point_from_affine(r, p);
}

void entry_negate_if(table_entry *r, choice negate, const table_entry *p) {
  affine_negate_if(r, negate, p);
}

// jacobian.c has its own for paired products.
#ifndef PAIRED_PRODUCTS
void point_double_times(point *r, unsigned times) {
  for (; times > 0; times--)
    point_double(r, r);
}
#endif

// These complete additions repair the sum of equal points by also computing a doubling. jacobian.c has a unified
// formula instead, which needs neither that doubling nor the three tests for zero.
#ifndef UNIFIED_ADDITION
static OUTLINED void mend_sum(point *sum, const point *addend) {
  point doubled;
  point_double(&doubled, addend);
  point_select(sum, fe_is_zero(&sum->x) & fe_is_zero(&sum->y) & fe_is_zero(&sum->z), &doubled, sum);
}

OUTLINED void point_add_mixed_complete(point *r, const point *p, const table_entry *q) {
  point addend;
  choice from_identity = point_is_identity(p);
  point_from_affine(&addend, q);
  point_add_mixed(r, p, q);
  mend_sum(r, &addend);
  point_select(r, from_identity, &addend, r);
}

void point_add_finite(point *r, const point *p, const point *q) {
  point_add(r, p, q);
  mend_sum(r, q);
}
#endif

choice point_is_identity(const point *p) {
  return fe_is_zero(&p->z);
}

// Each point is scaled by the other's z, which brings both over one denominator.
choice point_equal(const point *p, const point *q) {
  affine left, right;
  choice p_is_identity = point_is_identity(p), q_is_identity = point_is_identity(q);
  point_scale(&left, p, &q->z);
  point_scale(&right, q, &p->z);
  choice same = fe_equal(&left.x, &right.x) & fe_equal(&left.y, &right.y);
  return select_word(p_is_identity | q_is_identity, p_is_identity & q_is_identity, same);
}

OUTLINED void point_add_complete(point *r, const point *p, const point *q) {
  point sum = *p;
  point_add_finite(&sum, &sum, q);
  point_select(&sum, point_is_identity(p), q, &sum);
  point_select(r, point_is_identity(q), p, &sum);
}

bool point_is_identity_var(const point *p) {
  return fe_is_zero_var(&p->z);
}

static bool added_to_itself_var(const point *sum) {
  return fe_is_zero_var(&sum->z) && fe_is_zero_var(&sum->x) && fe_is_zero_var(&sum->y);
}

OUTLINED void point_add_mixed_var(point *r, const point *p, const table_entry *q) {
  if (point_is_identity_var(p)) {
    point_from_affine(r, q);
    return;
  }
  point_add_mixed(r, p, q);
  if (added_to_itself_var(r)) {
    point_from_affine(r, q);
    point_double(r, r);
  }
}

void point_add_var(point *r, const point *p, const point *q) {
  if (point_is_identity_var(p)) {
    *r = *q;
  } else if (!point_is_identity_var(q)) {
    point_add(r, p, q);
    if (added_to_itself_var(r))
      point_double(r, q);
  } else if (r != p) {
    *r = *p;
  }
}
