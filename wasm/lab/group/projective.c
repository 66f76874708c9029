// Homogeneous projective coordinates in odd characteristic: (X, Y, Z) stands for (X / Z, Y / Z). The formulas are those
// of Miyaji, Ono and Cohen, "Efficient elliptic curve exponentiation" (1997), Appendix A.
// A line's result is tight unless it says "sum" or "difference": see field.h.
#include "group/weierstrass.h"
#include "lab/group/special_cases.h"

// W is a third of their w, S twice their s and B four times their B, which spares two passes of small multiples.
// 6M + 4S for a = 0, 7M + 3S for a = -3, and otherwise 7M + 5S. A point of order two has Y = 0, and so gives Z = 0.
OUTLINED void point_double(point *r, const point *p) {
  fe slope, s, ys, b, h, t;
  if (weierstrass.shape == A_IS_MINUS_THREE) {
    fe_add(&slope, &p->x, &p->z); // X1 + Z1, a sum
    fe_sub(&t, &p->x, &p->z);     // X1 - Z1, a difference
    fe_mul(&slope, &slope, &t);   // W = X1^2 - Z1^2
  } else {
    fe_sqr(&slope, &p->x); // X1^2, which is W for a = 0
    if (weierstrass.shape == A_IS_GENERAL) {
      fe_sqr(&t, &p->z);                             // Z1^2
      fe_mul(&t, &t, &weierstrass.minus_third_of_a); // -a Z1^2 / 3
      fe_sub(&slope, &slope, &t);                    // W = X1^2 + a Z1^2 / 3, a difference
    }
  }
  fe_add(&t, &p->y, &p->y);          // 2 Y1, a sum
  fe_mul(&s, &t, &p->z);             // S = 2 Y1 Z1
  fe_mul(&ys, &p->y, &s);            // Y1 S
  fe_add(&t, &p->x, &p->x);          // 2 X1, a sum
  fe_mul(&b, &t, &ys);               // B = 2 X1 Y1 S
  fe_sqr(&h, &slope);                // W^2
  fe_combine(&h, 9, &h, -2, &b);     // H = 9 W^2 - 2 B
  fe_mul(&r->x, &h, &s);             // X3 = H S
  fe_sub(&t, &b, &h);                // B - H, a difference
  fe_mul(&t, &t, &slope);            // W (B - H)
  fe_sqr(&ys, &ys);                  // (Y1 S)^2
  fe_combine(&r->y, 3, &t, -2, &ys); // Y3 = 3 W (B - H) - 2 (Y1 S)^2
  fe_sqr(&t, &s);                    // S^2
  fe_mul(&r->z, &t, &s);             // Z3 = S^3
}

// Their addition, of (x, y) and (x2, y2), both over the denominator z, or over 1 when z is NULL.
// 7M + 2S, or 5M + 2S without z. Equal points give all zeros.
static OUTLINED void finish_sum(point *r, const fe *x, const fe *y, const fe *x2, const fe *y2, const fe *z) {
  fe u, v, square, cube, a;
  fe_sub(&u, y2, y);           // U = y2 - y, a difference
  fe_sub(&v, x2, x);           // V = x2 - x, a difference
  fe_sqr(&square, &v);         // V^2
  fe_sqr(&a, &u);              // U^2
  fe_mul(&cube, &square, &v);  // V^3
  fe_mul(&square, &square, x); // V^2 x
  if (z) {
    fe_mul(&a, &a, z);       // U^2 z
    fe_mul(&r->z, &cube, z); // Z3 = V^3 z
  } else {
    r->z = cube;
  }
  fe_sub(&a, &a, &cube);               // U^2 z - V^3, a difference
  fe_combine(&a, 1, &a, -2, &square);  // A = U^2 z - V^3 - 2 V^2 x
  fe_mul(&cube, &cube, y);             // V^3 y
  fe_mul(&r->x, &v, &a);               // X3 = V A
  fe_sub(&a, &square, &a);             // V^2 x - A, a difference
  fe_mul(&a, &a, &u);                  // U (V^2 x - A)
  fe_combine(&r->y, 1, &a, -1, &cube); // Y3 = U (V^2 x - A) - V^3 y
}

// (x z, y z). 2M.
static void rescale(affine *r, const fe *x, const fe *y, const fe *z) {
  fe_mul(&r->x, x, z);
  fe_mul(&r->y, y, z);
}

// Z1 = Z2 = 1. 5M + 2S.
OUTLINED void point_add_affine_pair(point *r, const point *p, const affine *q) {
  finish_sum(r, &p->x, &p->y, &q->x, &q->y, NULL);
}

// Z2 = 1. 9M + 2S.
OUTLINED void point_add_mixed(point *r, const point *p, const affine *q) {
  affine second;
  rescale(&second, &q->x, &q->y, &p->z); // x2 = X2 Z1 and y2 = Y2 Z1
  finish_sum(r, &p->x, &p->y, &second.x, &second.y, &p->z);
}

// 12M + 2S.
OUTLINED void point_add(point *r, const point *p, const point *q) {
  affine first, second;
  fe z;
  rescale(&first, &p->x, &p->y, &q->z);  // x = X1 Z2 and y = Y1 Z2
  rescale(&second, &q->x, &q->y, &p->z); // x2 = X2 Z1 and y2 = Y2 Z1
  fe_mul(&z, &p->z, &q->z);              // z = Z1 Z2
  finish_sum(r, &first.x, &first.y, &second.x, &second.y, &z);
}

// (X, -Y, Z).
void point_negate(point *p) {
  fe_neg(&p->y, &p->y);
}

void point_scale(affine *r, const point *p, const fe *z_inverse) {
  rescale(r, &p->x, &p->y, z_inverse);
}

void point_x_denominator(fe *r, const point *p) {
  *r = p->z;
}

// Montgomery's trick makes the entries affine with one inversion.
void point_odd_multiples(table_entry *table, unsigned count, const point *p, inversion *invert) {
  fe z[MAX_ODD_MULTIPLES], product;
  point step, multiple = *p;
  point_double(&step, p);
  fe_set_one(&product);
  for (unsigned i = 0; i < count; i++) {
    if (i > 0)
      point_add(&multiple, &multiple, &step);               // (2 i + 1) p
    rescale(&table[i], &multiple.x, &multiple.y, &product); // X and Y, times every earlier Z
    z[i] = multiple.z;
    fe_mul(&product, &product, &z[i]); // every Z so far
  }
  invert(&product, &product);
  for (unsigned i = count; i-- > 0;) {
    rescale(&table[i], &table[i].x, &table[i].y, &product); // divides by every Z up to its own: X / Z and Y / Z
    fe_mul(&product, &product, &z[i]);                      // 1 over every earlier Z
  }
}
