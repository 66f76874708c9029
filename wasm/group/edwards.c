// Hisil, Wong, Carter and Dawson, "Twisted Edwards curves revisited" (2008), for a = -1. The letters are theirs.
// A line's result is tight unless it says "sum" or "difference": see field.h.
#include "group/group.h"

curve_parameters curve;
affine base_point;
edwards_constants edwards;

void group_setup(const curve_parameters *parameters) {
  curve = *parameters;
  fe_set_one(&edwards.one);
  fe_combine(&edwards.half, 1, &edwards.one, 1, &edwards.one);
  fe_inv_var(&edwards.half, &edwards.half);
  fe_load(&edwards.d, &curve.b);
  affine_load(&base_point, &curve.gx, &curve.gy);
}

void affine_load(affine *r, const number x[1], const number y[1]) {
  fe_load(&r->x, x);
  fe_load(&r->y, y);
}

void affine_store(number x[1], number y[1], const affine *p) {
  fe_store(x, &p->x);
  fe_store(y, &p->y);
}

choice affine_is_on_curve(const affine *p) {
  fe xx, yy, right;
  fe_sqr_pair(&xx, &p->x, &yy, &p->y);
  fe_mul(&right, &xx, &yy);
  fe_mul(&right, &right, &edwards.d);
  fe_add(&right, &right, &edwards.one);
  fe_sub(&yy, &yy, &xx);
  fe_combine(&right, 1, &right, -1, &yy);
  return fe_is_zero(&right);
}

void point_set_identity(point *r) {
  *r = (point){.y = edwards.one, .z = edwards.one};
}

OUTLINED void point_from_affine(point *r, const affine *p) {
  r->x = p->x;
  r->y = p->y;
  r->z = edwards.one;
  fe_mul(&r->t, &r->x, &r->y);
}

OUTLINED void point_from_fractions(point *r, const fe *x_top, const fe *x_bottom, const fe *y_top, const fe *y_bottom) {
  fe_mul_pair(&r->x, x_top, y_bottom, &r->y, y_top, x_bottom);
  fe_mul_pair(&r->z, x_bottom, y_bottom, &r->t, x_top, y_top);
}

OUTLINED void point_scale(affine *r, const point *p, const fe *z_inverse) {
  fe_mul_pair(&r->x, &p->x, z_inverse, &r->y, &p->y, z_inverse);
}

choice point_to_affine(affine *r, const point *p) {
  fe z_inverse;
  fe_inv(&z_inverse, &p->z);
  point_scale(r, p, &z_inverse);
  return point_is_identity(p);
}

choice point_is_identity(const point *p) {
  return fe_equal(&p->y, &p->z);
}

choice point_equal(const point *p, const point *q) {
  affine left, right;
  point_scale(&left, p, &q->z);
  point_scale(&right, q, &p->z);
  return fe_equal(&left.x, &right.x) & fe_equal(&left.y, &right.y);
}

OUTLINED void point_negate(point *p) {
  fe_neg(&p->x, &p->x);
  fe_neg(&p->t, &p->t);
}

void point_select(point *r, choice take_first, const point *first, const point *second) {
  fe_select(&r->x, take_first, &first->x, &second->x);
  fe_select(&r->y, take_first, &first->y, &second->y);
  fe_select(&r->z, take_first, &first->z, &second->z);
  fe_select(&r->t, take_first, &first->t, &second->t);
}

// Makes the entry of the affine point (x s, y s), given half_scale = s / 2. It costs 4M.
static OUTLINED void entry_from_scaled(table_entry *r, const fe *x, const fe *y, const fe *half_scale) {
  fe half_x, half_y;
  fe_mul_pair(&half_x, x, half_scale, &half_y, y, half_scale);
  fe_combine(&r->half_sum, 1, &half_y, 1, &half_x);
  fe_combine(&r->half_difference, 1, &half_y, -1, &half_x);
  fe_combine(&half_x, 2, &half_x, 2, &half_x);
  fe_mul(&r->dxy, &half_x, &half_y);
  fe_mul(&r->dxy, &r->dxy, &edwards.d);
}

void entry_from_affine(table_entry *r, const affine *p) {
  entry_from_scaled(r, &p->x, &p->y, &edwards.half);
}

OUTLINED void point_from_entry(point *r, const table_entry *p) {
  affine q;
  fe_combine(&q.x, 1, &p->half_sum, -1, &p->half_difference);
  fe_combine(&q.y, 1, &p->half_sum, 1, &p->half_difference);
  point_from_affine(r, &q);
}

// The negative of (x, y) is (-x, y).
OUTLINED void entry_negate_if(table_entry *r, choice negate, const table_entry *p) {
  fe t;
  fe_select(&t, negate, &p->half_difference, &p->half_sum);
  fe_select(&r->half_difference, negate, &p->half_sum, &p->half_difference);
  r->half_sum = t;
  fe_neg(&t, &p->dxy);
  fe_select(&r->dxy, negate, &t, &p->dxy);
}

// Section 3.3, with F and H negated. 3M + 4S, and 1M for T, which only an addition reads.
static OUTLINED void double_once(point *r, const point *p, bool with_t) {
  fe a, b, e, f, g, h;
  fe_sub(&e, &p->x, &p->y);                  // X1 - Y1, a difference
  fe_sqr_pair(&a, &p->x, &b, &p->y);         // A = X1^2 and B = Y1^2
  fe_sqr_pair(&e, &e, &f, &p->z);            // (X1 - Y1)^2 and Z1^2
  fe_add(&h, &a, &b);                        // H = A + B, a sum
  fe_sub(&g, &b, &a);                        // G = B - A, a difference
  fe_combine(&e, 1, &h, -1, &e);             // E = H - (X1 - Y1)^2 = 2 X1 Y1
  fe_combine(&f, 2, &f, -1, &g);             // F = 2 Z1^2 - G
  fe_mul_pair(&r->y, &g, &h, &r->x, &e, &f); // Y3 = G H and X3 = E F
  if (with_t)
    fe_mul_pair(&r->z, &f, &g, &r->t, &e, &h); // Z3 = F G and T3 = E H
  else
    fe_mul(&r->z, &f, &g);
}

void point_double(point *r, const point *p) {
  double_once(r, p, true);
}

void point_double_times(point *r, unsigned times) {
  for (; times > 0; times--)
    double_once(r, r, times == 1);
}

// The addition of section 3.1. The three members of q are divided by `bottom`, or by 1 if that is null. The paper's A
// is negated here, so that no product takes two sums. It costs 7M, and 1M more with a denominator.
static OUTLINED void add_with(point *r, const point *p, const table_entry *q, const fe *bottom) {
  fe a, b, c, e, f, g, h;
  const fe *d = bottom ? &g : &p->z;
  fe_sub(&a, &p->x, &p->y); // X1 - Y1, a difference
  fe_add(&b, &p->y, &p->x); // Y1 + X1, a sum
  fe_mul_pair(&a, &a, &q->half_difference, &b, &b,
              &q->half_sum); // A = (X1 - Y1)(Y2 - X2) / 2, B = (Y1 + X1)(Y2 + X2) / 2
  if (bottom)
    fe_mul_pair(&c, &p->t, &q->dxy, &g, &p->z, bottom); // C = d T1 T2 and D = Z1 Z2
  else
    fe_mul(&c, &p->t, &q->dxy);
  fe_add(&e, &b, &a);                        // E = B + A, a sum
  fe_sub(&h, &b, &a);                        // H = B - A, a difference
  fe_sub(&f, d, &c);                         // F = D - C, a difference
  fe_add(&g, d, &c);                         // G = D + C, a sum
  fe_mul_pair(&r->t, &e, &h, &r->x, &e, &f); // T3 = E H and X3 = E F
  fe_mul_pair(&r->y, &g, &h, &r->z, &f, &g); // Y3 = G H and Z3 = F G
}

void point_add_mixed(point *r, const point *p, const table_entry *q) {
  add_with(r, p, q, NULL);
}

void point_add_projective(point *r, const point *p, const projective_entry *q) {
  add_with(r, p, &q->top, &q->bottom);
}

// This doubles the denominator in place of halving Y + X and Y - X. `half_difference` is left as a difference, and
// `bottom` as a sum. It costs 1M.
OUTLINED void projective_from_point(projective_entry *r, const point *p) {
  fe_add(&r->bottom, &p->t, &p->t);
  fe_mul(&r->top.dxy, &r->bottom, &edwards.d);
  fe_combine(&r->top.half_sum, 1, &p->y, 1, &p->x);
  fe_sub(&r->top.half_difference, &p->y, &p->x);
  fe_add(&r->bottom, &p->z, &p->z);
}

void projective_negate(projective_entry *r, const projective_entry *p) {
  entry_negate_if(&r->top, ~0U, &p->top);
  r->bottom = p->bottom;
}

OUTLINED void point_add(point *r, const point *p, const point *q) {
  projective_entry addend;
  projective_from_point(&addend, q);
  point_add_projective(r, p, &addend);
}

void point_projective_multiples(projective_entry *table, unsigned count, const point *p) {
  projective_entry step;
  point sum;
  point_double(&sum, p);
  projective_from_point(&step, &sum);
  sum = *p;
  for (unsigned i = 0; i < count; i++) {
    if (i > 0)
      point_add_projective(&sum, &sum, &step);
    projective_from_point(&table[i], &sum);
  }
}

void point_add_mixed_complete(point *r, const point *p, const table_entry *q) {
  point_add_mixed(r, p, q);
}

void point_add_complete(point *r, const point *p, const point *q) {
  point_add(r, p, q);
}

void point_add_mixed_var(point *r, const point *p, const table_entry *q) {
  point_add_mixed(r, p, q);
}

void point_add_var(point *r, const point *p, const point *q) {
  point_add(r, p, q);
}

bool point_is_identity_var(const point *p) {
  return fe_equal_var(&p->y, &p->z);
}

// All the entries share one inversion, by Montgomery's trick. Until that is done, each entry holds its point's X, Y and
// Z.
void point_odd_multiples(table_entry *table, unsigned count, const point *p, inversion *invert) {
  fe before[MAX_ODD_MULTIPLES]; // the product of the Z before each entry
  fe product = edwards.one, half_inverse;
  point sum = *p, step;
  point_double(&step, p);
  for (unsigned i = 0; i < count; i++) {
    if (i > 0)
      point_add(&sum, &sum, &step);
    table[i] = (table_entry){sum.x, sum.y, sum.z};
    before[i] = product;
    fe_mul(&product, &product, &sum.z);
  }
  fe_add(&product, &product, &product);
  invert(&product, &product);
  for (unsigned i = count; i-- > 0;) {
    fe_mul_pair(&half_inverse, &product, &before[i], &product, &product, &table[i].dxy);
    entry_from_scaled(&table[i], &table[i].half_sum, &table[i].half_difference, &half_inverse);
  }
}
