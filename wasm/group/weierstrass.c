// y^2 = x^3 + a x + b in characteristic above 3. The map (x, y) -> (u^2 x, u^3 y) takes it to a curve with u^4 a and
// u^6 b, which is how a Brainpool curve gets the faster doubling of a = -3.
#include "group/weierstrass.h"

weierstrass_constants weierstrass;

// The factors (u^2, u^3) and their inverses. Most curves have u = 1, and skip those products.
static affine inward, outward;
static bool is_mapped;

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
  is_mapped = number_length_var(&curve.isomorphism) > 1;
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

OUTLINED void affine_load(affine *r, const number *x, const number *y) {
  fe_load(&r->x, x);
  fe_load(&r->y, y);
  if (is_mapped)
    scale(r, r, &inward);
}

// Maps p back to the curve as the caller gave it. Returns p itself if u = 1, and otherwise `room`, which it fills.
static OUTLINED const affine *unmapped(affine *room, const affine *p) {
  if (!is_mapped)
    return p;
  scale(room, p, &outward);
  return room;
}

OUTLINED void affine_store(number *x, number *y, const affine *p) {
  affine room;
  p = unmapped(&room, p);
  fe_store(x, &p->x);
  fe_store(y, &p->y);
}

OUTLINED void affine_negate_if(affine *r, choice negate, const affine *p) {
  fe negated;
  fe_neg(&negated, &p->y);
  fe_select(&r->y, negate, &negated, &p->y);
  if (r != p)
    r->x = p->x;
}

void affine_load_x(fe *r, const number *x) {
  fe_load(r, x);
  fe_mul(r, r, &inward.x);
}

OUTLINED uint32_t affine_compression_bit(const affine *p) {
  affine room;
  return fe_parity(&unmapped(&room, p)->y);
}

OUTLINED void weierstrass_right_side(fe *r, const fe *x) {
  fe_sqr(r, x);
  fe_add(r, r, &weierstrass.a);
  fe_mul(r, r, x);
  fe_combine_small(r, 1, r, 1, &weierstrass.b);
}

bool affine_decompress_var(affine *p, uint32_t bit) {
  weierstrass_right_side(&p->y, &p->x);
  if (!fe_sqrt_var(&p->y, &p->y))
    return false;
  if (affine_compression_bit(p) == bit)
    return true;
  fe_neg(&p->y, &p->y);
  return !fe_is_zero_var(&p->y);
}

choice affine_is_on_curve(const affine *p) {
  fe left, right;
  fe_sqr(&left, &p->y);
  weierstrass_right_side(&right, &p->x);
  fe_sub(&left, &left, &right);
  return fe_is_zero(&left);
}

// With the slope L = (y2 - y1) / (x2 - x1) or (3 x1^2 + a) / (2 y1), the sum has x3 = L^2 - x1 - x2 and
// y3 = L (x1 - x3) - y1. The slope kept is -L for a chord to a negative, and L / 3 for a tangent.
void line_chord_var(line *l, affine *p, const affine *other, bool negate_other) {
  l->p = p;
  l->kind = negate_other ? CHORD_TO_NEGATIVE : CHORD;
  l->other_x = other->x;
  if (negate_other)
    fe_add(&l->slope, &other->y, &p->y);
  else
    fe_sub(&l->slope, &other->y, &p->y);
}

void line_tangent(line *l, affine *p, const fe *x_squared) {
  l->p = p;
  l->kind = TANGENT;
  fe_sub(&l->slope, x_squared, &weierstrass.minus_third_of_a);
}

OUTLINED void line_run_var(fe *r, const line *l) {
  if (l->kind == TANGENT)
    fe_add(r, &l->p->y, &l->p->y);
  else
    fe_sub(r, &l->other_x, &l->p->x);
}

OUTLINED void line_x_var(fe *x, fe *t, const line *l) {
  const fe *x1 = &l->p->x;
  if (l->kind == TANGENT) {
    fe_combine_small(x, 9, t, -2, x1);
  } else {
    fe_sub(t, t, &l->other_x);
    fe_combine_small(x, 1, t, -1, x1);
  }
  fe_sub(t, l->kind == CHORD_TO_NEGATIVE ? x : x1, l->kind == CHORD_TO_NEGATIVE ? x1 : x);
}

OUTLINED void line_finish_var(const line *l, const fe *x, const fe *product) {
  fe_combine_small(&l->p->y, l->kind == TANGENT ? 3 : 1, product, -1, &l->p->y);
  l->p->x = *x;
}

membership affine_membership_var(const affine *p) {
  (void)p;
  return number_length_var(&curve.cofactor) == 1 ? INSIDE_SUBGROUP : NEEDS_MULTIPLICATION;
}
