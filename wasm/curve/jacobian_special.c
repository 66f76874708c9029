#include "curve/special_cases.h"

// 4M + 2S.
OUTLINED void point_add_affine_pair(point *r, const point *p, const affine *q) {
  fe dx, dy, square, cube, t;
  fe_combine(&dx, 1, &q->x, -1, &p->x);
  fe_sub(&dy, &q->y, &p->y);
  fe_sqr(&square, &dx);
  fe_mul(&cube, &square, &dx);
  fe_mul(&square, &square, &p->x);
  fe_sqr(&t, &dy);
  fe_sub(&t, &t, &cube);
  fe_combine(&r->x, 1, &t, -2, &square);
  fe_mul(&cube, &cube, &p->y);
  fe_sub(&t, &square, &r->x);
  fe_mul(&t, &t, &dy);
  fe_combine(&r->y, 1, &t, -1, &cube);
  r->z = dx;
}

void point_negate(point *r, const point *p) {
  *r = *p;
  fe_neg(&r->y, &r->y);
}
