// The chord and tangent on y^2 = x^3 + a x + b.
#include "curve/affine.h"
#include "curve/weierstrass.h"

// The sum of p and the point at other_x, on the line through p of slope rise / run. I + 2M + S.
static void follow_line(affine *r, const affine *p, const fe *other_x, const fe *rise, const fe *run) {
  fe slope, x, t;
  fe_inv(&slope, run);
  fe_mul(&slope, &slope, rise);
  fe_sqr(&x, &slope);
  fe_sub(&x, &x, other_x);
  fe_combine(&x, 1, &x, -1, &p->x);
  fe_sub(&t, &p->x, &x);
  fe_mul(&t, &t, &slope);
  fe_combine(&r->y, 1, &t, -1, &p->y);
  r->x = x;
}

void affine_chord(affine *r, const affine *p, const affine *q) {
  fe rise, run;
  fe_sub(&rise, &q->y, &p->y);
  fe_sub(&run, &q->x, &p->x);
  follow_line(r, p, &q->x, &rise, &run);
}

// One more square.
bool affine_tangent(affine *r, const affine *p) {
  if (fe_is_zero_var(&p->y))
    return false;
  fe rise, run;
  fe_sqr(&rise, &p->x);
  fe_combine(&rise, 3, &rise, 1, &weierstrass.a);
  fe_add(&run, &p->y, &p->y);
  follow_line(r, p, &p->x, &rise, &run);
  return true;
}
