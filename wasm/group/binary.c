// y^2 + x y = x^3 + a x^2 + b in characteristic two. The negative of (x, y) is (x, x + y).
#include "group/binary.h"
#include "field/binary/trace.h"

binary_constants binary_curve;

void equation_setup(void) {
  fe_load(&binary_curve.a, &curve.a);
  fe_load(&binary_curve.b, &curve.b);
  unsigned a_bits = number_length_var(&curve.a);
  binary_curve.shape = a_bits == 0 ? A_ZERO : a_bits == 1 ? A_ONE : A_GENERAL;
  binary_curve.is_koblitz = a_bits <= 1 && number_length_var(&curve.b) == 1;
#ifdef CHEAP_CONSTANTS
  fe t;
  fe_sqrt_var(&t, &binary_curve.b);
  fe_prepare(&binary_curve.root_of_b, &t);
  fe_set_one(&t);
  fe_add(&t, &t, &binary_curve.b);
  fe_prepare(&binary_curve.b_plus_one, &t);
#endif
}

INLINED void add_a_times(fe *r, const fe *t) {
  if (binary_curve.shape == A_ONE) {
    fe_add(r, r, t);
  } else if (binary_curve.shape == A_GENERAL) {
    fe product;
    fe_mul(&product, t, &binary_curve.a);
    fe_add(r, r, &product);
  }
}

void affine_load(affine *r, const number x[1], const number y[1]) {
  fe_load(&r->x, x);
  fe_load(&r->y, y);
}

void affine_store(number x[1], number y[1], const affine *p) {
  fe_store(x, &p->x);
  fe_store(y, &p->y);
}

OUTLINED void affine_negate_if(affine *r, choice negate, const affine *p) {
  fe negated;
  fe_add(&negated, &p->x, &p->y);
  fe_select(&r->y, negate, &negated, &p->y);
  if (r != p)
    r->x = p->x;
}

void affine_load_x(fe *r, const number *x) {
  fe_load(r, x);
}

static uint32_t constant_term(const fe *a) {
  number value;
  fe_store(&value, a);
  return value.word[0] & 1;
}

// SEC 1, 2.3.3: the constant term of y / x, or 0 when x is 0.
OUTLINED uint32_t affine_compression_bit(const affine *p) {
  fe ratio;
  fe_inv(&ratio, &p->x);
  fe_mul(&ratio, &ratio, &p->y);
  return constant_term(&ratio);
}

// One inversion gives both the affine point and its bit. With w = 1 / (X Z) and x = X / D, 1 / Z = X w and y / x = y D
// Z w. An X of 0 is replaced by 1, and gives the bit 0.
uint32_t point_compress(affine *r, const point *p, inversion *invert) {
  fe x, w, t;
  choice has_no_x = fe_is_zero(&p->x);
  fe_set_one(&x);
  fe_select(&x, has_no_x, &x, &p->x);
  fe_mul(&w, &x, &p->z);
  invert(&w, &w);
  fe_mul(&t, &x, &w);
  point_scale(r, p, &t);
  point_x_denominator(&t, p);
  fe_mul(&t, &t, &p->z);
  fe_mul(&t, &t, &w);
  fe_mul(&t, &t, &r->y);
  return constant_term(&t) & ~has_no_x;
}

// SEC 1, 2.3.4: z = y / x has z^2 + z = x + a + b / x^2.
bool affine_decompress_var(affine *p, uint32_t bit) {
  if (fe_is_zero_var(&p->x))
    return fe_sqrt_var(&p->y, &binary_curve.b) && bit == 0;
  fe z;
  fe_inv(&z, &p->x);
  fe_sqr(&z, &z);
  fe_mul(&z, &z, &binary_curve.b);
  fe_add(&z, &z, &binary_curve.a);
  fe_add(&z, &z, &p->x);
  if (!fe_solve_quadratic_var(&z, &z))
    return false;
  fe_mul(&p->y, &z, &p->x);
  if (constant_term(&z) != bit)
    fe_add(&p->y, &p->y, &p->x);
  return true;
}

choice affine_is_on_curve(const affine *p) {
  fe left, right, t;
  fe_add(&t, &p->x, &p->y);
  fe_mul(&left, &t, &p->y);
  fe_add(&t, &p->x, &binary_curve.a);
  fe_sqr(&right, &p->x);
  fe_mul(&right, &right, &t);
  fe_add(&right, &right, &binary_curve.b);
  fe_sub(&t, &left, &right);
  return fe_is_zero(&t);
}

// With the slope L = (y1 + y2) / (x1 + x2) or (x1^2 + y1) / x1, the sum has x3 = L^2 + L + a + x1 + x2 and
// y3 = L (x1 + x3) + x3 + y1.
void line_chord_var(line *l, affine *p, const affine *other, bool negate_other) {
  *l = (line){p, CHORD, other->x};
  fe_add(&l->slope, &p->y, &other->y);
  if (negate_other)
    fe_add(&l->slope, &l->slope, &other->x);
}

void line_tangent(line *l, affine *p, const fe *x_squared) {
  *l = (line){p, TANGENT, p->x};
  fe_add(&l->slope, x_squared, &p->y);
}

void line_run_var(fe *r, const line *l) {
  *r = l->other_x;
  if (l->kind == CHORD)
    fe_add(r, r, &l->p->x);
}

OUTLINED void line_x_var(fe *x, fe *t, const line *l) {
  fe_add(t, t, &l->slope);
  fe_add(t, t, &binary_curve.a);
  fe_add(t, t, &l->other_x);
  fe_add(x, t, &l->p->x);
}

OUTLINED void line_finish_var(const line *l, const fe *x, const fe *product) {
  fe_add(&l->p->y, &l->p->y, product);
  fe_add(&l->p->y, &l->p->y, x);
  l->p->x = *x;
}

// The curve has one point of order two, so with cofactor 2 or 4 the subgroup is the points that can be halved once or
// twice. A point can be halved just when x + a has trace 0.
membership affine_membership_var(const affine *p) {
  fe t;
  fe_add(&t, &p->x, &binary_curve.a);
  if (fe_trace(&t))
    return OUTSIDE_SUBGROUP;
  uint32_t cofactor = number_length_var(&curve.cofactor) <= 3 ? curve.cofactor.word[0] : 0;
  if (cofactor != 4)
    return cofactor == 2 ? INSIDE_SUBGROUP : NEEDS_MULTIPLICATION;

  // Test whether the halves of p can be halved too. The tangent at one half has a slope s with s^2 + s = x + a, and the
  // square of the other half's x is y + s x. With cofactor 4, a has trace 0, and squaring does not change a trace, so
  // the trace of y + s x decides.
  fe_solve_quadratic_var(&t, &t);
  fe_mul(&t, &t, &p->x);
  fe_add(&t, &t, &p->y);
  return fe_trace(&t) ? OUTSIDE_SUBGROUP : INSIDE_SUBGROUP;
}
