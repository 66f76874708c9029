// The chord and tangent on y^2 + x y = x^3 + a x^2 + b.
#include "curve/affine.h"
#include "curve/binary.h"

// The sum of p and the point at other_x, on the line through p of this slope. M + S.
static void follow_line(affine *r, const affine *p, const fe *other_x, const fe *slope) {
  fe x, t;
  fe_sqr(&x, slope);
  fe_add(&x, &x, slope);
  fe_add(&x, &x, &binary_curve.a);
  fe_add(&t, &x, other_x);
  fe_add(&x, &t, &p->x);
  fe_mul(&t, &t, slope);
  fe_add(&t, &t, &x);
  fe_add(&r->y, &t, &p->y);
  r->x = x;
}

// Each takes I + M more.

void affine_chord(affine *r, const affine *p, const affine *q) {
  fe slope, rise;
  fe_add(&slope, &p->x, &q->x);
  fe_inv(&slope, &slope);
  fe_add(&rise, &p->y, &q->y);
  fe_mul(&slope, &slope, &rise);
  follow_line(r, p, &q->x, &slope);
}

bool affine_tangent(affine *r, const affine *p) {
  if (fe_is_zero_var(&p->x))
    return false;
  fe slope;
  fe_inv(&slope, &p->x);
  fe_mul(&slope, &slope, &p->y);
  fe_add(&slope, &slope, &p->x);
  follow_line(r, p, &p->x, &slope);
  return true;
}
