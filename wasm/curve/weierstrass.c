// y^2 = x^3 + a x + b in characteristic above 3. The map (x, y) -> (u^2 x, u^3 y) takes it to a curve with u^4 a and
// u^6 b, which is how a Brainpool curve gets the faster doubling of a = -3.
#include "curve/weierstrass.h"

weierstrass_constants weierstrass;

// The factors (u^2, u^3) and their inverses.
static affine inward, outward;

static OUTLINED void scale(affine *r, const affine *p, const affine *factors) {
  fe_mul(&r->x, &p->x, &factors->x);
  fe_mul(&r->y, &p->y, &factors->y);
}

static OUTLINED void square_and_cube(affine *r, const fe *u) {
  fe_sqr(&r->x, u);
  fe_mul(&r->y, &r->x, u);
}

void equation_setup(void) {
  fe u, three;
  affine coefficients;
  fe_load_each_lane(&u, &curve.isomorphism);
  square_and_cube(&inward, &u);
  fe_inv(&u, &u);
  square_and_cube(&outward, &u);

  fe_load_each_lane(&coefficients.x, &curve.a);
  fe_load_each_lane(&coefficients.y, &curve.b);
  scale(&coefficients, &coefficients, &inward);
  scale(&coefficients, &coefficients, &inward);
  weierstrass.a = coefficients.x;
  weierstrass.b = coefficients.y;

  fe_load_each_lane(&three, &(number){{3}});
  fe_neg(&three, &three);
  fe_inv(&u, &three);
  fe_mul(&weierstrass.minus_third_of_a, &u, &weierstrass.a);
  fe_sub(&u, &weierstrass.a, &three);
  weierstrass.shape = fe_is_zero(&u) ? A_IS_MINUS_THREE : A_IS_GENERAL;
  if (fe_is_zero(&weierstrass.a))
    weierstrass.shape = A_IS_ZERO;
}

OUTLINED void affine_load(affine *r, const number x[FIELD_LANES], const number y[FIELD_LANES]) {
  fe_load(&r->x, x);
  fe_load(&r->y, y);
  scale(r, r, &inward);
}

OUTLINED void affine_store(number x[FIELD_LANES], number y[FIELD_LANES], const affine *p) {
  affine outer;
  scale(&outer, p, &outward);
  fe_store(x, &outer.x);
  fe_store(y, &outer.y);
}

OUTLINED void affine_negate_if(affine *r, mask negate, const affine *p) {
  fe negated;
  fe_neg(&negated, &p->y);
  fe_select(&r->y, negate, &negated, &p->y);
  if (r != p)
    r->x = p->x;
}

#if FIELD_LANES == 1

void affine_load_x(fe *r, const number *x) {
  fe_load(r, x);
  fe_mul(r, r, &inward.x);
}

OUTLINED uint32_t affine_compression_bit(const affine *p) {
  fe y;
  fe_mul(&y, &p->y, &outward.y);
  return fe_parity(&y);
}

static OUTLINED void right_side(fe *r, const fe *x) {
  fe_sqr(r, x);
  fe_add(r, r, &weierstrass.a);
  fe_mul(r, r, x);
  fe_combine(r, 1, r, 1, &weierstrass.b);
}

bool affine_decompress_var(affine *p, uint32_t bit) {
  right_side(&p->y, &p->x);
  if (!fe_sqrt_var(&p->y, &p->y))
    return false;
  if (affine_compression_bit(p) == bit)
    return true;
  fe_neg(&p->y, &p->y);
  return !fe_is_zero_var(&p->y);
}

bool affine_is_on_curve_var(const affine *p) {
  fe left, right;
  fe_sqr(&left, &p->y);
  right_side(&right, &p->x);
  return fe_equal_var(&left, &right);
}

membership affine_membership_var(const affine *p) {
  (void)p;
  return number_length_var(&curve.cofactor) == 1 ? INSIDE_SUBGROUP : NEEDS_MULTIPLICATION;
}

#endif
