// special_cases.h in Jacobian coordinates.
// A line's result is tight unless it says "difference": see field.h.
#include "lab/group/special_cases.h"

// Miyaji, Ono and Cohen, "Efficient elliptic curve exponentiation" (1997), section 2, with Z1 = Z2 = 1. 4M + 2S.
OUTLINED void point_add_affine_pair(point *r, const point *p, const affine *q) {
  fe dx, dy, square, cube, t;
  fe_combine(&dx, 1, &q->x, -1, &p->x);  // H = X2 - X1
  fe_sub(&dy, &q->y, &p->y);             // R = Y2 - Y1, a difference
  fe_sqr(&square, &dx);                  // H^2
  fe_mul(&cube, &square, &dx);           // H^3
  fe_mul(&square, &square, &p->x);       // V = X1 H^2
  fe_sqr(&t, &dy);                       // R^2
  fe_sub(&t, &t, &cube);                 // R^2 - H^3, a difference
  fe_combine(&r->x, 1, &t, -2, &square); // X3 = R^2 - H^3 - 2 V
  fe_mul(&cube, &cube, &p->y);           // Y1 H^3
  fe_sub(&t, &square, &r->x);            // V - X3, a difference
  fe_mul(&t, &t, &dy);                   // R (V - X3)
  fe_combine(&r->y, 1, &t, -1, &cube);   // Y3 = R (V - X3) - Y1 H^3
  r->z = dx;                             // Z3 = H
}
