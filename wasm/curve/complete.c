// The part of the group law that is the same in every coordinate system: set-up, conversions and exceptional cases.
#include "curve/group.h"

curve_parameters curve;
affine base_point;
static fe one;

void group_setup(const curve_parameters *parameters) {
  curve = *parameters;
  fe_set_one(&one);
  equation_setup();
  number x[FIELD_LANES], y[FIELD_LANES];
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    x[lane] = curve.gx;
    y[lane] = curve.gy;
  }
  affine_load(&base_point, x, y);
}

OUTLINED void point_from_affine(point *r, const affine *p) {
  r->x = p->x;
  r->y = p->y;
  r->z = one;
}

// Weak, because affine coordinates need no inversion here.
__attribute__((weak)) OUTLINED mask point_to_affine(affine *r, const point *p) {
  fe z_inverse;
  fe_inv(&z_inverse, &p->z);
  point_scale(r, p, &z_inverse);
  return fe_is_zero(&z_inverse);
}

OUTLINED void point_select(point *r, mask take_first, const point *first, const point *second) {
  fe_select(&r->x, take_first, &first->x, &second->x);
  fe_select(&r->y, take_first, &first->y, &second->y);
  fe_select(&r->z, take_first, &first->z, &second->z);
}

OUTLINED void point_add_affine_complete(point *r, const point *p, const affine *q) {
  point addend, doubled;
  mask from_identity = fe_is_zero(&p->z);
  point_from_affine(&addend, q);
  point_double(&doubled, &addend);
  point_add_affine(r, p, q);
  point_select(r, fe_is_zero(&r->x) & fe_is_zero(&r->y) & fe_is_zero(&r->z), &doubled, r);
  point_select(r, from_identity, &addend, r);
}

#if FIELD_LANES == 1

static bool added_to_itself_var(const point *sum) {
  return fe_is_zero_var(&sum->z) && fe_is_zero_var(&sum->x) && fe_is_zero_var(&sum->y);
}

OUTLINED void point_add_affine_var(point *r, const point *p, const affine *q) {
  if (fe_is_zero_var(&p->z)) {
    point_from_affine(r, q);
    return;
  }
  point_add_affine(r, p, q);
  if (added_to_itself_var(r)) {
    point_from_affine(r, q);
    point_double(r, r);
  }
}

void point_add_var(point *r, const point *p, const point *q) {
  if (fe_is_zero_var(&p->z)) {
    *r = *q;
  } else if (!fe_is_zero_var(&q->z)) {
    point_add(r, p, q);
    if (added_to_itself_var(r))
      point_double(r, q);
  } else if (r != p) {
    *r = *p;
  }
}

#endif
