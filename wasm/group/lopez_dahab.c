// López-Dahab coordinates in characteristic two: (X, Y, Z) stands for (X / Z, Y / Z^2).
// The costs are for a = 0 or 1. Any other a adds 1M to a doubling and to a mixed addition. Nothing is ever loose.
#include "group/binary.h"

// López and Dahab, "Improved algorithms for elliptic curve arithmetic in GF(2^n)" (1998), with the curve's equation put
// into Y3 as by Kim and Kim, "A new method for speeding up arithmetic on elliptic curves over binary fields" (2007).
// For a = 1 it is 2M + 5S and two products with constants, which b = 1 does without. For a = 0 it needs b = 1: 2M + 5S.
static void double_by_equation(point *r, const point *p) {
  fe xx, yy, zz;
  fe_sqr(&xx, &p->x);      // X1^2
  fe_sqr(&zz, &p->z);      // Z1^2
  fe_sqr(&yy, &p->y);      // Y1^2
  fe_mul(&r->z, &xx, &zz); // Z3 = X1^2 Z1^2
  if (!binary_curve.is_koblitz)
    fe_mul_prepared(&zz, &zz, &binary_curve.root_of_b); // sqrt(b) Z1^2
  fe_add(&xx, &xx, &zz);                                // X1^2 + sqrt(b) Z1^2
  fe_sqr(&r->x, &xx);                                   // X3 = X1^4 + b Z1^4
  fe_add(&xx, &yy, &r->x);                              // Y1^2 + X3
  if (binary_curve.shape == A_ONE) {
    fe_add(&xx, &xx, &r->z); // Y1^2 + X3 + Z3
    fe_mul(&r->y, &xx, &yy); // Y3 = Y1^2 (Y1^2 + X3 + Z3), for b = 1
    if (binary_curve.is_koblitz)
      return;
    fe_sqr(&zz, &r->z);                                  // Z3^2
    fe_mul_prepared(&zz, &zz, &binary_curve.b_plus_one); // (b + 1) Z3^2
    fe_add(&r->y, &r->y, &zz);                           // Y3, for any b
  } else {
    fe_add(&yy, &yy, &r->z); // Y1^2 + Z3
    fe_sqr(&zz, &r->z);      // Z3^2
    fe_mul(&xx, &xx, &yy);   // (Y1^2 + X3)(Y1^2 + Z3)
    fe_add(&r->y, &xx, &zz); // Y3 = that + Z3^2
  }
}

// Lange, "A note on López-Dahab coordinates" (2004). 4M + 4S. The point of order two has X = 0, and so gives Z = 0.
OUTLINED void point_double(point *r, const point *p) {
  bool constants_are_cheap = binary_curve.is_koblitz;
#ifdef CHEAP_CONSTANTS
  constants_are_cheap |= binary_curve.shape == A_ONE;
#endif
  if (constants_are_cheap) {
    double_by_equation(r, p);
    return;
  }
  fe xx, rise, run;
  fe_sqr(&xx, &p->x);          // X1^2
  fe_mul(&run, &p->x, &p->z);  // A = X1 Z1
  fe_add(&rise, &xx, &p->y);   // C = X1^2 + Y1
  fe_sqr(&xx, &xx);            // X1^4
  fe_sqr(&r->z, &run);         // Z3 = A^2
  fe_sqr(&r->x, &rise);        // C^2
  fe_mul(&rise, &rise, &run);  // D = A C
  fe_mul(&xx, &xx, &r->z);     // X1^4 Z3
  fe_add(&r->x, &r->x, &rise); // C^2 + D
  add_a_times(&r->x, &r->z);   // X3 = C^2 + D + a Z3
  fe_add(&rise, &rise, &r->z); // D + Z3
  fe_mul(&rise, &rise, &r->x); // (D + Z3) X3
  fe_add(&r->y, &rise, &xx);   // Y3 = (D + Z3) X3 + X1^4 Z3
}

// Al-Daoud, Mahmod, Rushdan and Kilicman, "A new addition formula for elliptic curves over GF(2^n)" (2002). 8M + 5S,
// with two operands prepared for two products each. With B = 0 it gives X3 = A^2, which is zero just for equal points.
OUTLINED void point_add_mixed(point *r, const point *p, const table_entry *q) {
  fe dx, dy, run, t, u;
  fe_factor shared;
  fe_sqr(&t, &p->z);       // Z1^2
  fe_mul(&dy, &q->y, &t);  // Y2 Z1^2
  fe_add(&dy, &dy, &p->y); // A = Y1 + Y2 Z1^2
  fe_prepare(&shared, &p->z);
  fe_mul_prepared(&dx, &q->x, &shared); // X2 Z1
  fe_add(&dx, &dx, &p->x);              // B = X1 + X2 Z1
  fe_mul_prepared(&run, &dx, &shared);  // C = B Z1

  fe_sqr(&dx, &dx);    // B^2
  fe_sqr(&t, &dy);     // A^2
  fe_sqr(&r->z, &run); // Z3 = C^2
  fe_prepare(&shared, &run);
  fe_mul_prepared(&dy, &dy, &shared); // A C
  fe_mul_prepared(&dx, &dx, &shared); // B^2 C
  fe_add(&t, &t, &dy);                // A^2 + A C
  add_a_times(&t, &r->z);             // A^2 + A C + a Z3
  fe_add(&r->x, &t, &dx);             // X3 = A^2 + A C + a Z3 + B^2 C

  fe_sqr(&u, &r->z);         // Z3^2
  fe_mul(&t, &q->x, &r->z);  // X2 Z3
  fe_add(&dx, &q->x, &q->y); // X2 + Y2
  fe_mul(&u, &u, &dx);       // (X2 + Y2) Z3^2
  fe_add(&t, &t, &r->x);     // X2 Z3 + X3
  fe_add(&dy, &dy, &r->z);   // A C + Z3
  fe_mul(&t, &t, &dy);       // (X2 Z3 + X3)(A C + Z3)
  fe_add(&r->y, &t, &u);     // Y3 = that + (X2 + Y2) Z3^2
}

// (x z, y z^2). 2M + 1S.
static OUTLINED void rescale(affine *r, const fe *x, const fe *y, const fe *z) {
  fe square;
  fe_sqr(&square, z);
  fe_mul(&r->x, x, z);
  fe_mul(&r->y, y, &square);
}

// Higuchi and Takagi, "A fast addition algorithm for elliptic curve arithmetic in GF(2^n) using projective coordinates"
// (2000). 13M + 4S for any a. With A = B it gives X3 = A (G + H), and A = 0 only where p = -p.
void point_add(point *r, const point *p, const point *q) {
  affine first, second;
  fe dxx, cross, t, u;
  rescale(&first, &p->x, &p->y, &q->z);  // A = X1 Z2 and G = Y1 Z2^2
  rescale(&second, &q->x, &q->y, &p->z); // B = X2 Z1 and H = Y2 Z1^2
  fe_mul(&r->z, &p->z, &q->z);           // Z1 Z2

  fe_sqr(&t, &second.x);      // B^2
  fe_sqr(&u, &first.x);       // A^2
  fe_add(&dxx, &t, &u);       // F = A^2 + B^2
  fe_mul(&r->z, &r->z, &dxx); // Z3 = F Z1 Z2
  fe_add(&t, &t, &second.y);  // B^2 + H
  fe_add(&u, &u, &first.y);   // A^2 + G
  fe_mul(&t, &t, &first.x);   // A (B^2 + H)
  fe_mul(&u, &u, &second.x);  // B (A^2 + G)
  fe_add(&r->x, &t, &u);      // X3 = their sum

  fe_add(&t, &first.x, &second.x); // A + B
  fe_add(&u, &first.y, &second.y); // G + H
  fe_mul(&cross, &t, &u);          // J = (A + B)(G + H)
  fe_mul(&t, &first.x, &cross);    // A J
  fe_mul(&u, &first.y, &dxx);      // F G
  fe_add(&t, &t, &u);              // A J + F G
  fe_mul(&t, &t, &dxx);            // (A J + F G) F
  fe_add(&u, &cross, &r->z);       // J + Z3
  fe_mul(&u, &u, &r->x);           // (J + Z3) X3
  fe_add(&r->y, &t, &u);           // Y3 = (A J + F G) F + (J + Z3) X3
}

// -(x, y) = (x, x + y). 1M.
void point_negate(point *p) {
  fe xz;
  fe_mul(&xz, &p->x, &p->z); // X Z
  fe_add(&p->y, &p->y, &xz); // Y + X Z
}

void point_scale(affine *r, const point *p, const fe *z_inverse) {
  rescale(r, &p->x, &p->y, z_inverse);
}

void point_x_denominator(fe *r, const point *p) {
  *r = p->z;
}

// The first inversion makes 2 p affine, which costs less than the 5M that it saves on each entry. A second inversion
// makes all the entries affine, by Montgomery's trick.
void point_odd_multiples(table_entry *table, unsigned count, const point *p, inversion *invert) {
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
      point_add_mixed(&sum, &sum, &step);
      fe_mul(&product[i], &product[i - 1], &sum.z);
    }
    table[i].x = sum.x;
    table[i].y = sum.y;
    z[i] = sum.z;
  }

  fe inverse, z_inverse;
  invert(&inverse, &product[count - 1]);
  for (unsigned i = count - 1; i > 0; i--) {
    fe_mul(&z_inverse, &inverse, &product[i - 1]);
    fe_mul(&inverse, &inverse, &z[i]);
    rescale(&table[i], &table[i].x, &table[i].y, &z_inverse);
  }
  rescale(&table[0], &table[0].x, &table[0].y, &inverse);
}
