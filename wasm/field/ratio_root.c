// The square root of a ratio u / v for one exponentiation and no inversion, in constant time.
#include "field/field.h"

#ifdef SQRT_MINUS_ONE

// p = 5 modulo 8. The candidate r = u (u v)^((p - 5) / 8) has r^2 v = u times a fourth root of unity:
//
//    u    u / v is a square, and r is its root
//   -u    u / v is a square, and i r is its root
//    i u  u / v is not a square, and r is the root of i u / v
//   -i u  u / v is not a square, and i r is the root of i u / v
enum { EXPONENT_SHIFT = 3 };

static void settle_root(fe_ratio *x, const fe *r_squared_v) {
  fe i, t;
  fe_load(&i, &(number){SQRT_MINUS_ONE});
  fe_neg(&t, &x->top);
  choice is_negated = fe_equal(r_squared_v, &t);
  x->is_square = fe_equal(r_squared_v, &x->top) | is_negated;
  fe_mul_pair(&t, &t, &i, &i, &i, &x->root);
  fe_select(&x->root, is_negated | fe_equal(r_squared_v, &t), &i, &x->root);
}

#else

// p = 3 modulo 4. The candidate r = u (u v)^((p - 3) / 4) has r^2 v = u or -u.
enum { EXPONENT_SHIFT = 2 };

static void settle_root(fe_ratio *x, const fe *r_squared_v) {
  x->is_square = fe_equal(r_squared_v, &x->top);
}

#endif

OUTLINED void fe_roots_of_ratios(fe_ratio *each, unsigned count) {
  fe powers[2];
  number exponent;
  for (unsigned i = 0; i < count; i++)
    fe_mul(&powers[i], &each[i].top, &each[i].bottom);
  number_shift_right(&exponent, &field.largest, EXPONENT_SHIFT);
  fe_pow_each_var(powers, count, &exponent);
  for (unsigned i = 0; i < count; i++) {
    fe_mul(&each[i].root, &powers[i], &each[i].top);
    fe_sqr(&powers[i], &each[i].root);
    fe_mul(&powers[i], &powers[i], &each[i].bottom);
    settle_root(&each[i], &powers[i]);
  }
}

OUTLINED void fe_with_parity(fe *r, const fe *a, uint32_t parity) {
  fe negated;
  fe_neg(&negated, a);
  fe_select(r, choice_from_bit(fe_parity(a) ^ parity), &negated, a);
}
