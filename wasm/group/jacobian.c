// Jacobian coordinates in odd characteristic: (X, Y, Z) stands for (X / Z^2, Y / Z^3).
// A line's result is tight unless it says "sum" or "difference": see field.h.
#include "group/weierstrass.h"

// Cohen, Miyaji and Ono, "Efficient elliptic curve exponentiation using mixed coordinates" (1998). Here M is a third of
// theirs and S a quarter, so that the small factors are applied by calls of fe_combine that are needed anyway.
// 3M + 4S for a = 0, 4M + 4S for a = -3, and otherwise 4M + 6S. A point of order two has Y = 0, and so gives Z = 0.
OUTLINED void point_double(point *r, const point *p) {
  fe m, s, t, u, yy;
  if (A_SHAPE == A_IS_MINUS_THREE) {
    fe_sqr_pair(&t, &p->z, &yy, &p->y);      // Z1^2 and YY = Y1^2
    fe_add(&m, &p->x, &t);                   // X1 + Z1^2, a sum
    fe_sub(&t, &p->x, &t);                   // X1 - Z1^2, a difference
    fe_mul_pair(&m, &m, &t, &s, &p->x, &yy); // M = X1^2 - Z1^4 and S = X1 YY
  } else if (A_SHAPE == A_IS_ZERO) {
    fe_sqr_pair(&m, &p->x, &yy, &p->y); // M = X1^2 and YY = Y1^2
    fe_mul(&s, &p->x, &yy);             // S = X1 YY
  } else {
    fe_sqr_pair(&t, &p->z, &yy, &p->y);                                 // Z1^2 and YY = Y1^2
    fe_sqr_pair(&t, &t, &m, &p->x);                                     // Z1^4 and X1^2
    fe_mul_pair(&t, &t, &weierstrass.minus_third_of_a, &s, &p->x, &yy); // -a Z1^4 / 3 and S = X1 YY
    fe_sub(&m, &m, &t);                                                 // M = X1^2 + a Z1^4 / 3, a difference
  }
  fe_add(&u, &p->y, &p->y);                  // 2 Y1, a sum
  fe_sqr_pair(&t, &m, &yy, &yy);             // M^2 and YY^2
  fe_combine(&r->x, 9, &t, -8, &s);          // X3 = 9 M^2 - 8 S
  fe_combine(&t, -9, &t, 12, &s);            // 4 S - X3, without waiting for X3
  fe_mul_pair(&t, &t, &m, &r->z, &p->z, &u); // M (4 S - X3) and Z3 = 2 Y1 Z1
  fe_combine(&r->y, 3, &t, -8, &yy);         // Y3 = 3 M (4 S - X3) - 8 YY^2
}

#ifdef PAIRED_PRODUCTS

// Up to 256 bits, a pair of products spends a quarter of its time waiting for the pair before. So for a = -3 a run of
// doublings keeps ZZ = Z^2 from one to the next, which makes the third pair independent of the second, and the fourth
// of the third. It works on y = 2 Y, which needs no carry. y starts as a sum, which is allowed because the kernel in
// doubles accepts a sum wherever it accepts a difference.
void point_double_times(point *r, unsigned times) {
  if (A_SHAPE != A_IS_MINUS_THREE || FIELD_BITS > 256 || times < 2) {
    for (; times > 0; times--)
      point_double(r, r);
    return;
  }
  fe m, s, t, yy, zz;
  fe_sqr(&zz, &r->z);
  // The result (X, y / 2, Z) is returned as the equivalent (4 X, 4 y, 2 Z). The loop only multiplies Z, so Z can be
  // doubled before it.
  fe_add(&r->z, &r->z, &r->z);
  fe_add(&r->y, &r->y, &r->y);
  for (; times > 0; times--) {
    fe_add(&m, &r->x, &zz);                          // X1 + ZZ1, a sum
    fe_sub(&t, &r->x, &zz);                          // X1 - ZZ1, a difference
    fe_mul_pair(&m, &m, &t, &yy, &r->y, &r->y);      // M = X1^2 - ZZ1^2 and yy = y1^2
    fe_mul_pair(&t, &m, &m, &s, &r->x, &yy);         // M^2 and S = X1 yy
    fe_combine(&m, 6, &m, 0, &m);                    // 6 M
    fe_combine(&r->x, 9, &t, -2, &s);                // X3 = 9 M^2 - 2 S
    fe_mul_pair(&zz, &zz, &yy, &r->z, &r->z, &r->y); // ZZ3 = ZZ1 yy and Z3 = Z1 y1
    fe_sub(&t, &s, &r->x);                           // S - X3, a difference
    fe_mul_pair(&t, &t, &m, &yy, &yy, &yy);          // 6 M (S - X3) and yy^2
    fe_sub(&r->y, &t, &yy);                          // y3, a difference
  }
  fe_combine(&r->x, 4, &r->x, 0, &r->x);
  fe_combine(&r->y, 4, &t, -4, &yy);
}

#endif

// The same paper's addition. Over the denominator Z the operands are (U1, S1) and (U1 + H, S1 + R), where H and R are
// differences. 5M + 2S. With H = 0 it gives X3 = R^2, which is zero just for equal points.
static OUTLINED void finish_sum(point *r, const fe *u1, const fe *s1, const fe *z, const fe *h, const fe *rise) {
  fe v, hhh, t;
  fe_sqr_pair(&v, h, &t, rise);              // H^2 and R^2
  fe_mul_pair(&hhh, &v, h, &v, &v, u1);      // H^3 and V = U1 H^2
  fe_sub(&t, &t, &hhh);                      // R^2 - H^3, a difference
  fe_combine(&r->x, 1, &t, -2, &v);          // X3 = R^2 - H^3 - 2 V
  fe_mul(&r->z, z, h);                       // Z3 = Z H, which overlaps the wait for X3
  fe_sub(&t, &v, &r->x);                     // V - X3, a difference
  fe_mul_pair(&hhh, &hhh, s1, &t, &t, rise); // S1 H^3 and R (V - X3)
  fe_combine(&r->y, 1, &t, -1, &hhh);        // Y3 = R (V - X3) - S1 H^3
}

// (x z^2, y z^3). 3M + 1S, in two pairs.
static OUTLINED void rescale(affine *r, const fe *x, const fe *y, const fe *z) {
  fe zz, yz;
  fe_sqr_and_mul(&zz, z, &yz, y, z);
  fe_mul_pair(&r->x, x, &zz, &r->y, &yz, &zz);
}

// The addition with Z2 = 1, so that U1 = X1 and S1 = Y1. 8M + 3S.
OUTLINED void point_add_mixed(point *r, const point *p, const table_entry *q) {
  affine offset;
  rescale(&offset, &q->x, &q->y, &p->z); // U2 = X2 Z1^2 and S2 = Y2 Z1^3
  fe_sub(&offset.x, &offset.x, &p->x);   // H = U2 - X1, a difference
  fe_sub(&offset.y, &offset.y, &p->y);   // R = S2 - Y1, a difference
  finish_sum(r, &p->x, &p->y, &p->z, &offset.x, &offset.y);
}

// 12M + 4S.
void point_add(point *r, const point *p, const point *q) {
  affine first, offset;
  rescale(&first, &p->x, &p->y, &q->z);   // U1 = X1 Z2^2 and S1 = Y1 Z2^3
  rescale(&offset, &q->x, &q->y, &p->z);  // U2 = X2 Z1^2 and S2 = Y2 Z1^3
  fe_sub(&offset.x, &offset.x, &first.x); // H = U2 - U1, a difference
  fe_sub(&offset.y, &offset.y, &first.y); // R = S2 - S1, a difference
  fe_mul(&r->z, &p->z, &q->z);            // Z1 Z2
  finish_sum(r, &first.x, &first.y, &r->z, &offset.x, &offset.y);
}

// Brier and Joye, "Weierstraß elliptic curves and side-channel attacks" (2002): the slope
// (x1^2 + x1 x2 + x2^2 + a) / (y1 + y2) serves a chord and a tangent alike. Where y1 + y2 = 0 the usual slope takes
// over, and gives Z = 0 for opposite points. Over the denominator Z the operands are (U1, S1) and (U2, S2), and neither
// is the identity. 8M + 4S at most, and one test for zero.
static OUTLINED void add_unified(point *r, const affine *first, const affine *second, const fe *z) {
  fe t, rise, run, a, b, z4;
  fe_add(&t, &first->x, &second->x);          // T = U1 + U2, a sum
  fe_mul_pair(&a, &t, &second->x, &z4, z, z); // T U2 and Z^2
  fe_sqr_pair(&b, &first->x, &z4, &z4);       // U1^2 and Z^4
  if (A_SHAPE != A_IS_MINUS_THREE)
    fe_mul(&z4, &z4, &weierstrass.minus_third_of_a);   // -a Z^4 / 3
  fe_add(&a, &a, &b);                                  // U1^2 + U1 U2 + U2^2, a sum
  fe_combine_small(&rise, 1, &a, -3, &z4);             // that + a Z^4
  fe_combine_small(&run, 1, &first->y, 1, &second->y); // S1 + S2
  choice is_usual = fe_is_zero(&run);
  fe_sub(&a, &second->y, &first->y);
  fe_sub(&b, &second->x, &first->x);
  fe_select(&rise, is_usual, &a, &rise); // R, perhaps a difference
  fe_select(&run, is_usual, &b, &run);   // H, perhaps a difference

  fe_sqr_pair(&a, &run, &b, &rise);               // H^2 and R^2
  fe_mul_pair(&t, &t, &a, &z4, &a, &run);         // T H^2 and H^3
  fe_mul_pair(&a, &a, &first->x, &r->z, z, &run); // V = U1 H^2 and Z3 = Z H
  fe_combine_small(&r->x, 1, &b, -1, &t);         // X3 = R^2 - T H^2
  fe_sub(&a, &a, &r->x);                          // V - X3, a difference
  fe_mul_pair(&a, &a, &rise, &b, &z4, &first->y); // R (V - X3) and S1 H^3
  fe_combine_small(&r->y, 1, &a, -1, &b);         // Y3 = R (V - X3) - S1 H^3
}

OUTLINED void point_add_mixed_complete(point *r, const point *p, const table_entry *q) {
  affine second;
  point sum, addend;
  rescale(&second, &q->x, &q->y, &p->z);
  add_unified(&sum, &(affine){p->x, p->y}, &second, &p->z);
  point_from_affine(&addend, q);
  point_select(r, point_is_identity(p), &addend, &sum);
}

OUTLINED void point_add_finite(point *r, const point *p, const point *q) {
  affine first, second;
  fe z;
  rescale(&first, &p->x, &p->y, &q->z);
  rescale(&second, &q->x, &q->y, &p->z);
  fe_mul(&z, &p->z, &q->z);
  add_unified(r, &first, &second, &z);
}

void point_negate(point *p) {
  fe_neg(&p->y, &p->y);
}

void point_scale(affine *r, const point *p, const fe *z_inverse) {
  rescale(r, &p->x, &p->y, z_inverse);
}

void point_x_denominator(fe *r, const point *p) {
  fe_sqr(r, &p->z);
}

// Meloni, "New point addition formulae for ECC applications" (2007): adding points that share their Z also brings the
// first, here (X1, Y1) = 2 p, to the new Z. Each entry costs 5M + 2S, and 4M + 1S more to make affine.
void point_odd_multiples(table_entry *table, unsigned count, const point *p, inversion *invert) {
  fe ratio[MAX_ODD_MULTIPLES]; // of entry i's Z to the one before
  fe rise, hh, c, t, u;
  point step;
  point_double(&step, p);
  fe_combine_small(&t, 1, &p->y, 1, &p->y); // the doubling multiplied Z by 2 Y
  rescale(&table[0], &p->x, &p->y, &t);     // p over that Z

  for (unsigned i = 1; i < count; i++) {
    const affine *last = &table[i - 1];
    fe_sub(&ratio[i], &last->x, &step.x);                  // H = X2 - X1, a difference
    fe_sub(&rise, &last->y, &step.y);                      // R = Y2 - Y1, a difference
    fe_mul(&step.z, &step.z, &ratio[i]);                   // Z3 = Z H
    fe_sqr_pair(&hh, &ratio[i], &t, &rise);                // H^2 and R^2
    fe_mul_pair(&c, &last->x, &hh, &step.x, &step.x, &hh); // C = X2 H^2 and the new X1, B = X1 H^2
    fe_sub(&t, &t, &c);                                    // R^2 - C, a difference
    fe_combine_small(&table[i].x, 1, &t, -1, &step.x);     // X3 = R^2 - B - C
    fe_sub(&u, &c, &step.x);                               // C - B = H^3, a difference
    fe_sub(&t, &step.x, &table[i].x);                      // B - X3, a difference
    fe_mul_pair(&step.y, &step.y, &u, &t, &t, &rise);      // the new Y1, E = Y1 H^3, and R (B - X3)
    fe_combine_small(&table[i].y, 1, &t, -1, &step.y);     // Y3 = R (B - X3) - E
  }

  invert(&t, &step.z);
  for (unsigned i = count; i-- > 0;) {
    rescale(&table[i], &table[i].x, &table[i].y, &t);
    if (i > 0)
      fe_mul(&t, &t, &ratio[i]);
  }
}
