// Homogeneous projective coordinates in odd characteristic: (X, Y, Z) stands for (X / Z, Y / Z). The formulas are those
// of Miyaji, Ono and Cohen's Appendix A.
#include "curve/special_cases.h"
#include "curve/weierstrass.h"

// 6M + 4S for a = 0, 7M + 3S for a = -3, and otherwise 7M + 5S. A point of order two has Y = 0, and so gives Z = 0.
OUTLINED void point_double(point *r, const point *p) {
  // A third of the tangent's numerator, X^2 + a Z^2 / 3.
  fe slope, s, ys, b, h, t;
  if (weierstrass.shape == A_IS_MINUS_THREE) {
    fe_add(&slope, &p->x, &p->z);
    fe_sub(&t, &p->x, &p->z);
    fe_mul(&slope, &slope, &t);
  } else {
    fe_sqr(&slope, &p->x);
    if (weierstrass.shape == A_IS_GENERAL) {
      fe_sqr(&t, &p->z);
      fe_mul(&t, &t, &weierstrass.minus_third_of_a);
      fe_sub(&slope, &slope, &t);
    }
  }
  // Twice the paper's s, and so four times its B, which spares two passes of small multiples.
  fe_add(&t, &p->y, &p->y);
  fe_mul(&s, &t, &p->z);
  fe_mul(&ys, &p->y, &s);
  fe_add(&t, &p->x, &p->x);
  fe_mul(&b, &t, &ys);
  fe_sqr(&h, &slope);
  fe_combine(&h, 9, &h, -2, &b);
  fe_mul(&r->x, &h, &s);
  fe_sub(&t, &b, &h);
  fe_mul(&t, &t, &slope);
  fe_sqr(&ys, &ys);
  fe_combine(&r->y, 3, &t, -2, &ys);
  fe_sqr(&t, &s);
  fe_mul(&r->z, &t, &s);
}

// The sum of (x, y) and (x2, y2), both over the denominator z, or over 1 when z is NULL. 7M + 2S, or 5M + 2S without z.
// Equal points give all zeros.
static OUTLINED void finish_sum(point *r, const fe *x, const fe *y, const fe *x2, const fe *y2, const fe *z) {
  fe u, v, square, cube, a;
  fe_sub(&u, y2, y);
  fe_sub(&v, x2, x);
  fe_sqr(&square, &v);
  fe_sqr(&a, &u);
  fe_mul(&cube, &square, &v);
  fe_mul(&square, &square, x);
  if (z) {
    fe_mul(&a, &a, z);
    fe_mul(&r->z, &cube, z);
  } else {
    r->z = cube;
  }
  fe_sub(&a, &a, &cube);
  fe_combine(&a, 1, &a, -2, &square);
  fe_mul(&cube, &cube, y);
  fe_mul(&r->x, &v, &a);
  fe_sub(&a, &square, &a);
  fe_mul(&a, &a, &u);
  fe_combine(&r->y, 1, &a, -1, &cube);
}

// (x z, y z). 2M.
static void rescale(affine *r, const fe *x, const fe *y, const fe *z) {
  fe_mul(&r->x, x, z);
  fe_mul(&r->y, y, z);
}

// 5M + 2S.
OUTLINED void point_add_affine_pair(point *r, const point *p, const affine *q) {
  finish_sum(r, &p->x, &p->y, &q->x, &q->y, NULL);
}

// 9M + 2S.
OUTLINED void point_add_affine(point *r, const point *p, const affine *q) {
  affine second;
  rescale(&second, &q->x, &q->y, &p->z);
  finish_sum(r, &p->x, &p->y, &second.x, &second.y, &p->z);
}

// 12M + 2S.
OUTLINED void point_add(point *r, const point *p, const point *q) {
  affine first, second;
  fe z;
  rescale(&first, &p->x, &p->y, &q->z);
  rescale(&second, &q->x, &q->y, &p->z);
  fe_mul(&z, &p->z, &q->z);
  finish_sum(r, &first.x, &first.y, &second.x, &second.y, &z);
}

void point_negate(point *r, const point *p) {
  *r = *p;
  fe_neg(&r->y, &r->y);
}

void point_scale(affine *r, const point *p, const fe *z_inverse) {
  rescale(r, &p->x, &p->y, z_inverse);
}

void point_x_denominator(fe *r, const point *p) {
  *r = p->z;
}

// Montgomery's trick makes the entries affine with one inversion.
void point_odd_multiples(affine *table, unsigned count, const point *p) {
  fe z[MAX_ODD_MULTIPLES], product;
  point step, multiple = *p;
  point_double(&step, p);
  fe_set_one(&product);
  for (unsigned i = 0; i < count; i++) {
    if (i > 0)
      point_add(&multiple, &multiple, &step);
    rescale(&table[i], &multiple.x, &multiple.y, &product);
    z[i] = multiple.z;
    fe_mul(&product, &product, &z[i]);
  }
  fe_inv(&product, &product);
  for (unsigned i = count; i-- > 0;) {
    rescale(&table[i], &table[i].x, &table[i].y, &product);
    fe_mul(&product, &product, &z[i]);
  }
}
