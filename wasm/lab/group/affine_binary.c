// The chord and tangent on y^2 + x y = x^3 + a x^2 + b, from SEC 1, section 2.2.2.
#include "group/binary.h"
#include "lab/group/affine.h"

// The sum of p = (x1, y1) and the point at x2 = other_x, on the line through p of slope L. M + S.
static void follow_line(affine *r, const affine *p, const fe *other_x, const fe *slope) {
  fe x, t;
  fe_sqr(&x, slope);               // L^2
  fe_add(&x, &x, slope);           // L^2 + L
  fe_add(&x, &x, &binary_curve.a); // L^2 + L + a
  fe_add(&t, &x, other_x);         // L^2 + L + a + x2, which is x1 + x3
  fe_add(&x, &t, &p->x);           // x3 = L^2 + L + a + x1 + x2
  fe_mul(&t, &t, slope);           // L (x1 + x3)
  fe_add(&t, &t, &x);              // L (x1 + x3) + x3
  fe_add(&r->y, &t, &p->y);        // y3 = L (x1 + x3) + x3 + y1
  r->x = x;
}

// I + 2M + S.
void affine_chord(affine *r, const affine *p, const affine *q) {
  fe slope, rise;
  fe_add(&slope, &p->x, &q->x);  // x1 + x2
  fe_inv(&slope, &slope);        // 1 / (x1 + x2)
  fe_add(&rise, &p->y, &q->y);   // y1 + y2
  fe_mul(&slope, &slope, &rise); // L = (y1 + y2) / (x1 + x2)
  follow_line(r, p, &q->x, &slope);
}

// I + 2M + S.
bool affine_tangent(affine *r, const affine *p) {
  if (fe_is_zero_var(&p->x))
    return false;
  fe slope;
  fe_inv(&slope, &p->x);         // 1 / x1
  fe_mul(&slope, &slope, &p->y); // y1 / x1
  fe_add(&slope, &slope, &p->x); // L = x1 + y1 / x1
  follow_line(r, p, &p->x, &slope);
  return true;
}
