// The chord and tangent on y^2 = x^3 + a x + b, from SEC 1, section 2.2.1.
// A line's result is tight unless it says "sum" or "difference": see field.h.
#include "group/weierstrass.h"
#include "lab/group/affine.h"

// The sum of p = (x1, y1) and the point at x2 = other_x, on the line through p of slope L = rise / run. I + 2M + S.
static void follow_line(affine *r, const affine *p, const fe *other_x, const fe *rise, const fe *run) {
  fe slope, x, t;
  fe_inv(&slope, run);                 // 1 / run
  fe_mul(&slope, &slope, rise);        // L
  fe_sqr(&x, &slope);                  // L^2
  fe_sub(&x, &x, other_x);             // L^2 - x2, a difference
  fe_combine(&x, 1, &x, -1, &p->x);    // x3 = L^2 - x1 - x2
  fe_sub(&t, &p->x, &x);               // x1 - x3, a difference
  fe_mul(&t, &t, &slope);              // L (x1 - x3)
  fe_combine(&r->y, 1, &t, -1, &p->y); // y3 = L (x1 - x3) - y1
  r->x = x;
}

// I + 2M + S.
void affine_chord(affine *r, const affine *p, const affine *q) {
  fe rise, run;
  fe_sub(&rise, &q->y, &p->y); // y2 - y1, a difference
  fe_sub(&run, &q->x, &p->x);  // x2 - x1, a difference
  follow_line(r, p, &q->x, &rise, &run);
}

// I + 2M + 2S.
bool affine_tangent(affine *r, const affine *p) {
  if (fe_is_zero_var(&p->y))
    return false;
  fe rise, run;
  fe_sqr(&rise, &p->x);                           // x1^2
  fe_combine(&rise, 3, &rise, 1, &weierstrass.a); // 3 x1^2 + a
  fe_add(&run, &p->y, &p->y);                     // 2 y1, a sum
  follow_line(r, p, &p->x, &rise, &run);
  return true;
}
