// Jacobian coordinates in odd characteristic: (X, Y, Z) stands for (X / Z^2, Y / Z^3).
#include "curve/group.h"
#include "curve/weierstrass.h"

// 3M + 4S for a = 0, 4M + 4S for a = -3, and otherwise 4M + 6S. A point of order two has Y = 0, and so gives Z = 0.
OUTLINED void point_double(point *r, const point *p) {
  // A third of the tangent's numerator, X^2 + a Z^4 / 3. The 3 rides on carries that are needed anyway.
  fe slope, t, yy, xyy;
  if (weierstrass.shape == A_IS_MINUS_THREE) {
    fe_sqr(&t, &p->z);
    fe_add(&slope, &p->x, &t);
    fe_sub(&t, &p->x, &t);
    fe_mul(&slope, &slope, &t);
  } else {
    fe_sqr(&slope, &p->x);
    if (weierstrass.shape == A_IS_GENERAL) {
      fe_sqr(&t, &p->z);
      fe_sqr(&t, &t);
      fe_mul(&t, &t, &weierstrass.minus_third_of_a);
      fe_sub(&slope, &slope, &t);
    }
  }
  fe_sqr(&yy, &p->y);
  fe_add(&t, &p->y, &p->y);
  fe_mul(&r->z, &p->z, &t);
  fe_mul(&xyy, &p->x, &yy);
  fe_sqr(&t, &slope);
  fe_sqr(&yy, &yy);
  fe_combine(&r->x, 9, &t, -8, &xyy);
  fe_combine(&t, 4, &xyy, -1, &r->x);
  fe_mul(&t, &t, &slope);
  fe_combine(&r->y, 3, &t, -8, &yy);
}

// X and Y of a sum, from the first operand (x, y) and the second's offset (dx, dy) over one denominator. 4M + 2S.
// With dx = 0 it gives X = dy^2, which is zero just for equal points.
static OUTLINED void finish_sum(point *r, const fe *x, const fe *y, const fe *dx, const fe *dy) {
  fe square, cube, t;
  fe_sqr(&square, dx);
  fe_sqr(&t, dy);
  fe_mul(&cube, &square, dx);
  fe_mul(&square, &square, x);
  fe_sub(&t, &t, &cube);
  fe_mul(&cube, &cube, y);
  fe_combine(&r->x, 1, &t, -2, &square);
  fe_sub(&t, &square, &r->x);
  fe_mul(&t, &t, dy);
  fe_combine(&r->y, 1, &t, -1, &cube);
}

// (x z^2, y z^3). 3M + 1S.
static OUTLINED void rescale(affine *r, const fe *x, const fe *y, const fe *z) {
  fe square, cube;
  fe_sqr(&square, z);
  fe_mul(&cube, &square, z);
  fe_mul(&r->x, x, &square);
  fe_mul(&r->y, y, &cube);
}

// 8M + 3S.
OUTLINED void point_add_affine(point *r, const point *p, const affine *q) {
  affine offset;
  rescale(&offset, &q->x, &q->y, &p->z);
  fe_sub(&offset.x, &offset.x, &p->x);
  fe_sub(&offset.y, &offset.y, &p->y);
  fe_mul(&r->z, &p->z, &offset.x);
  finish_sum(r, &p->x, &p->y, &offset.x, &offset.y);
}

// 12M + 4S.
void point_add(point *r, const point *p, const point *q) {
  affine first, offset;
  rescale(&first, &p->x, &p->y, &q->z);
  rescale(&offset, &q->x, &q->y, &p->z);
  fe_sub(&offset.x, &offset.x, &first.x);
  fe_sub(&offset.y, &offset.y, &first.y);
  fe_mul(&r->z, &p->z, &q->z);
  fe_mul(&r->z, &r->z, &offset.x);
  finish_sum(r, &first.x, &first.y, &offset.x, &offset.y);
}

void point_scale(affine *r, const point *p, const fe *z_inverse) {
  rescale(r, &p->x, &p->y, z_inverse);
}

void point_x_denominator(fe *r, const point *p) {
  fe_sqr(r, &p->z);
}

// Meloni's addition of points that share their Z also brings 2p to the new Z, so each entry costs 5M + 2S, and
// 4M + 1S more to make affine with the one inversion.
void point_odd_multiples(affine *table, unsigned count, const point *p) {
  fe ratio[MAX_ODD_MULTIPLES]; // of entry i's Z to the one before
  fe dy, square, scaled_x, t;
  point step;
  point_double(&step, p);
  fe_combine(&t, 1, &p->y, 1, &p->y);
  rescale(&table[0], &p->x, &p->y, &t);

  for (unsigned i = 1; i < count; i++) {
    fe_sub(&ratio[i], &table[i - 1].x, &step.x);
    fe_sub(&dy, &table[i - 1].y, &step.y);
    fe_mul(&step.z, &step.z, &ratio[i]);
    fe_sqr(&square, &ratio[i]);
    fe_mul(&scaled_x, &table[i - 1].x, &square);
    fe_mul(&step.x, &step.x, &square);
    fe_sub(&t, &scaled_x, &step.x);
    fe_mul(&step.y, &step.y, &t);
    fe_sqr(&t, &dy);
    fe_sub(&t, &t, &scaled_x);
    fe_combine(&table[i].x, 1, &t, -1, &step.x);
    fe_sub(&t, &step.x, &table[i].x);
    fe_mul(&t, &t, &dy);
    fe_combine(&table[i].y, 1, &t, -1, &step.y);
  }

  fe_inv(&t, &step.z);
  for (unsigned i = count; i-- > 0;) {
    rescale(&table[i], &table[i].x, &table[i].y, &t);
    if (i > 0)
      fe_mul(&t, &t, &ratio[i]);
  }
}
