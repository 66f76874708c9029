// López-Dahab coordinates in characteristic two: (X, Y, Z) stands for (X / Z, Y / Z^2).
// The costs are for a = 0 or 1. Any other a adds 1M to a doubling and to a mixed addition.
#include "curve/binary.h"
#include "curve/group.h"

// 2M + 5S for a = 0, and 2M + 4S for a = 1. With b = 1 the curve's equation turns the new Y into
// Y^2 (Y^2 + X' + Z') + (a + 1)(X' + Z') Z', where X' and Z' are the new X and Z.
static void double_koblitz(point *r, const point *p) {
  fe xx, yy, zz;
  fe_sqr(&xx, &p->x);
  fe_sqr(&zz, &p->z);
  fe_sqr(&yy, &p->y);
  fe_mul(&r->z, &xx, &zz);
  fe_add(&xx, &xx, &zz);
  fe_sqr(&r->x, &xx);
  fe_add(&xx, &yy, &r->x);
  if (binary_curve.shape == A_ONE) {
    fe_add(&xx, &xx, &r->z);
    fe_mul(&r->y, &xx, &yy);
  } else {
    fe_add(&yy, &yy, &r->z);
    fe_sqr(&zz, &r->z);
    fe_mul(&xx, &xx, &yy);
    fe_add(&r->y, &xx, &zz);
  }
}

// Lange's formulas, 4M + 4S. The point of order two has X = 0, and so gives Z = 0.
OUTLINED void point_double(point *r, const point *p) {
  if (binary_curve.is_koblitz) {
    double_koblitz(r, p);
    return;
  }
  fe xx, rise, run;
  fe_sqr(&xx, &p->x);
  fe_mul(&run, &p->x, &p->z);
  fe_add(&rise, &xx, &p->y);
  fe_sqr(&xx, &xx);
  fe_sqr(&r->z, &run);
  fe_sqr(&r->x, &rise);
  fe_mul(&rise, &rise, &run);
  fe_mul(&xx, &xx, &r->z);
  fe_add(&r->x, &r->x, &rise);
  add_a_times(&r->x, &r->z);
  fe_add(&rise, &rise, &r->z);
  fe_mul(&rise, &rise, &r->x);
  fe_add(&r->y, &rise, &xx);
}

// Al-Daoud and others, 8M + 5S. With dx = 0 it gives X = dy^2, which is zero just for equal points.
OUTLINED void point_add_affine(point *r, const point *p, const affine *q) {
  fe dx, dy, run, t, u;
  fe_sqr(&t, &p->z);
  fe_mul(&dx, &q->x, &p->z);
  fe_mul(&dy, &q->y, &t);
  fe_add(&dx, &dx, &p->x);
  fe_add(&dy, &dy, &p->y);
  fe_mul(&run, &dx, &p->z);

  // X = dy^2 + dy run + dx^2 run + a Z, for Z = run^2.
  fe_sqr(&dx, &dx);
  fe_sqr(&t, &dy);
  fe_sqr(&r->z, &run);
  fe_mul(&dy, &dy, &run);
  fe_mul(&dx, &dx, &run);
  fe_add(&t, &t, &dy);
  add_a_times(&t, &r->z);
  fe_add(&r->x, &t, &dx);

  // Y = (x Z + X)(dy run + Z) + (x + y) Z^2, for q = (x, y).
  fe_sqr(&u, &r->z);
  fe_mul(&t, &q->x, &r->z);
  fe_add(&dx, &q->x, &q->y);
  fe_mul(&u, &u, &dx);
  fe_add(&t, &t, &r->x);
  fe_add(&dy, &dy, &r->z);
  fe_mul(&t, &t, &dy);
  fe_add(&r->y, &t, &u);
}

// (x z, y z^2). 2M + 1S.
static OUTLINED void rescale(affine *r, const fe *x, const fe *y, const fe *z) {
  fe square;
  fe_sqr(&square, z);
  fe_mul(&r->x, x, z);
  fe_mul(&r->y, y, &square);
}

// Higuchi and Takagi, 13M + 4S for any a. With equal x it gives X = x dy, and x = 0 only where p = -p.
void point_add(point *r, const point *p, const point *q) {
  affine first, second;
  fe dxx, cross, t, u;
  rescale(&first, &p->x, &p->y, &q->z);
  rescale(&second, &q->x, &q->y, &p->z);
  fe_mul(&r->z, &p->z, &q->z);

  // X = x1 (y2 + x2^2) + x2 (y1 + x1^2).
  fe_sqr(&t, &second.x);
  fe_sqr(&u, &first.x);
  fe_add(&dxx, &t, &u);
  fe_mul(&r->z, &r->z, &dxx);
  fe_add(&t, &t, &second.y);
  fe_add(&u, &u, &first.y);
  fe_mul(&t, &t, &first.x);
  fe_mul(&u, &u, &second.x);
  fe_add(&r->x, &t, &u);

  // Y = (x1 dx dy + y1 dx^2) dx^2 + (dx dy + Z) X.
  fe_add(&t, &first.x, &second.x);
  fe_add(&u, &first.y, &second.y);
  fe_mul(&cross, &t, &u);
  fe_mul(&t, &first.x, &cross);
  fe_mul(&u, &first.y, &dxx);
  fe_add(&t, &t, &u);
  fe_mul(&t, &t, &dxx);
  fe_add(&u, &cross, &r->z);
  fe_mul(&u, &u, &r->x);
  fe_add(&r->y, &t, &u);
}

void point_scale(affine *r, const point *p, const fe *z_inverse) {
  rescale(r, &p->x, &p->y, z_inverse);
}

void point_x_denominator(fe *r, const point *p) {
  *r = p->z;
}

// An inversion costs less than the 5M that an affine 2p saves on each entry. A second one serves all the entries.
void point_odd_multiples(affine *table, unsigned count, const point *p) {
  fe z[MAX_ODD_MULTIPLES], product[MAX_ODD_MULTIPLES]; // of the Z up to each entry
  affine step;
  point sum;
  CHECK(count > 0 && count <= MAX_ODD_MULTIPLES);
  point_double(&sum, p);
  point_to_affine(&step, &sum);

  sum = *p;
  product[0] = p->z;
  for (unsigned i = 0; i < count; i++) {
    if (i > 0) {
      point_add_affine(&sum, &sum, &step);
      fe_mul(&product[i], &product[i - 1], &sum.z);
    }
    table[i].x = sum.x;
    table[i].y = sum.y;
    z[i] = sum.z;
  }

  fe inverse, z_inverse;
  fe_inv(&inverse, &product[count - 1]);
  for (unsigned i = count - 1; i > 0; i--) {
    fe_mul(&z_inverse, &inverse, &product[i - 1]);
    fe_mul(&inverse, &inverse, &z[i]);
    rescale(&table[i], &table[i].x, &table[i].y, &z_inverse);
  }
  rescale(&table[0], &table[0].x, &table[0].y, &inverse);
}
