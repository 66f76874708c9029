// The letters are those of RFC 9496, section 4.3. An element is "negative" when its integer is odd.
#include "group/ristretto.h"

static OUTLINED choice is_negative(const fe *a) {
  return choice_from_bit(fe_parity(a));
}

// Sets r to either square root of 1 / a. Returns whether there is one.
static OUTLINED choice inverse_root(fe *r, const fe *a) {
  fe_ratio inverse = {edwards.one, *a};
  fe_roots_of_ratios(&inverse, 1);
  *r = inverse.root;
  return inverse.is_square;
}

// Section 4.3.1. The result is the same for either sign of the root.
status ristretto_decode(affine *r, const uint8_t *bytes) {
  fe s, u1, u2, v, t, root;
  choice is_canonical = coordinate_read(&s, bytes) & choice_if_zero((bytes[0] & 1) | bytes[ENCODING_BYTES - 1] >> 7);
  if (!is_canonical)
    return STATUS_COORDINATE_RANGE;
  fe_sqr(&t, &s);
  fe_sub(&u1, &edwards.one, &t);                 // u1 = 1 - s^2, a difference
  fe_combine_small(&u2, 1, &edwards.one, 1, &t); // u2 = 1 + s^2
  fe_sqr_pair(&v, &u1, &t, &u2);
  fe_mul(&v, &v, &edwards.d);
  fe_combine_small(&v, -1, &v, -1, &t); // v = -d u1^2 - u2^2
  fe_mul(&t, &t, &v);
  choice is_square = inverse_root(&root, &t);
  fe_mul_pair(&t, &root, &u2, &v, &v, &root); // den_x, and v times the root
  fe_add(&s, &s, &s);
  fe_mul_pair(&r->x, &s, &t, &v, &v, &t); // 2 s den_x and den_y
  fe_with_parity(&r->x, &r->x, 0);
  fe_mul(&r->y, &u1, &v);
  fe_mul(&t, &r->x, &r->y);
  return is_square & ~is_negative(&t) & ~fe_is_zero(&r->y) ? STATUS_OK : STATUS_NOT_ON_CURVE;
}

// The check of guard.h, without an inversion: Y^2 - X^2 = Z^2 + d T^2, X Y = Z T, and Z^2 is not 0.
static choice is_on_curve(const point *p) {
  fe xx, yy, zz, tt, xy, zt;
  fe_sqr_pair(&xx, &p->x, &yy, &p->y);
  fe_sqr_pair(&zz, &p->z, &tt, &p->t);
  fe_mul_pair(&xy, &p->x, &p->y, &zt, &p->z, &p->t);
  fe_mul(&tt, &tt, &edwards.d);
  fe_sub(&yy, &yy, &xx);
  fe_combine_small(&yy, 1, &yy, -1, &tt);
  return fe_equal(&yy, &zz) & fe_equal(&xy, &zt) & ~fe_is_zero(&zz);
}

// Section 4.3.2. The result is the same for either sign of the root.
choice ristretto_encode(uint8_t *bytes, const point *p) {
  fe u1, u2, t, root, den1, den2, z_inverse, i, x, y;
  fe_add(&u1, &p->z, &p->y);
  fe_sub(&t, &p->z, &p->y);
  fe_mul_pair(&u1, &u1, &t, &u2, &p->x, &p->y); // u1 = Z^2 - Y^2 and u2 = X Y
  fe_sqr(&t, &u2);
  fe_mul(&t, &t, &u1);
  GUARD(is_on_curve(p));
  // Among the points that represent elements, only the four that represent the identity have no root here. They have u2
  // = 0.
  choice is_element = inverse_root(&root, &t) | fe_is_zero(&u2);
  fe_mul_pair(&den1, &root, &u1, &den2, &root, &u2);
  fe_load(&t, &(number){INVERSE_ROOT_OF_A_MINUS_D});
  fe_mul_pair(&z_inverse, &den1, &den2, &den1, &den1, &t); // den1 is now the "enchanted" denominator
  fe_mul(&z_inverse, &z_inverse, &p->t);

  fe_mul(&t, &p->t, &z_inverse);
  choice rotate = is_negative(&t);
  fe_load(&i, &(number){SQRT_MINUS_ONE});
  fe_mul_pair(&x, &p->y, &i, &y, &p->x, &i);
  fe_select(&x, rotate, &x, &p->x);
  fe_select(&y, rotate, &y, &p->y);
  fe_select(&den2, rotate, &den1, &den2);

  fe_mul(&x, &x, &z_inverse);
  fe_neg(&t, &y);
  fe_select(&y, is_negative(&x), &t, &y);
  fe_sub(&t, &p->z, &y);
  fe_mul(&t, &t, &den2);
  fe_with_parity(&t, &t, 0);
  coordinate_write(bytes, &t);
  return is_element;
}

// Section 4.3.3.
choice ristretto_equal(const point *p, const point *q) {
  fe xy, yx, xx, yy;
  fe_mul_pair(&xy, &p->x, &q->y, &yx, &p->y, &q->x);
  fe_mul_pair(&xx, &p->x, &q->x, &yy, &p->y, &q->y);
  return fe_equal(&xy, &yx) | fe_equal(&xx, &yy);
}

// The first half of section 4.3.4's MAP: r = i t^2, and the ratio (r + 1)(1 - d^2) / ((-1 - r d)(r + d)).
static void start_map(fe_ratio *uv, fe *r, const fe *t) {
  fe a, b;
  fe_load(&a, &(number){SQRT_MINUS_ONE});
  fe_sqr_pair(r, t, &b, &edwards.d);
  fe_mul(r, r, &a);
  fe_add(&a, r, &edwards.one);
  fe_sub(&b, &edwards.one, &b);
  fe_mul_pair(&uv->top, &a, &b, &b, r, &edwards.d);
  fe_combine_small(&b, -1, &b, -1, &edwards.one);
  fe_add(&a, r, &edwards.d);
  fe_mul(&uv->bottom, &a, &b);
}

// The point is (2 s v / (N sqrt(a d - 1)), (1 - s^2) / (1 + s^2)), for N = c (r - 1)(d - 1)^2 - v.
static void finish_map(point *p, const fe_ratio *uv, const fe *r, const fe *t) {
  fe s, c, a, b, x_top, x_bottom;
  fe_mul(&a, &uv->root, t);
  fe_with_parity(&a, &a, 1);
  fe_with_parity(&s, &uv->root, 0);
  fe_select(&s, uv->is_square, &s, &a);
  fe_neg(&c, &edwards.one);
  fe_select(&c, uv->is_square, &c, r);

  fe_sub(&a, &edwards.d, &edwards.one);
  fe_sub(&b, r, &edwards.one);
  fe_sqr_and_mul(&a, &a, &c, &c, &b);
  fe_mul(&a, &a, &c);
  fe_sub(&a, &a, &uv->bottom); // N, a difference
  fe_load(&b, &(number){ROOT_OF_A_D_MINUS_ONE});
  fe_add(&c, &s, &s);
  fe_mul_pair(&x_top, &c, &uv->bottom, &x_bottom, &a, &b);
  fe_sqr(&s, &s);
  fe_sub(&a, &edwards.one, &s);
  fe_add(&b, &edwards.one, &s);
  point_from_fractions(p, &x_top, &x_bottom, &a, &b);
}

void ristretto_from_uniform(point *r, const uint8_t *bytes) {
  fe t[2], squares[2];
  fe_ratio ratios[2];
  point halves[2];
  for (unsigned i = 0; i < 2; i++) {
    coordinate_read(&t[i], bytes + i * ENCODING_BYTES);
    start_map(&ratios[i], &squares[i], &t[i]);
  }
  fe_roots_of_ratios(ratios, 2);
  for (unsigned i = 0; i < 2; i++)
    finish_map(&halves[i], &ratios[i], &squares[i], &t[i]);
  point_add(r, &halves[0], &halves[1]);
}
