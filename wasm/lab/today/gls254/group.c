// group.h for GLS254. Every addition is complete. Products by a and b are shifts and sums, and are not counted.
#include "lab/today/study.h"

curve_parameters curve;
affine base_point;
static fe one, b;

INLINE void times_b(fe *r, const fe *a) {
  fe_times_binomial(r, a, B_SHIFT);
}

// r = r + (a + 1) t.
INLINE void add_a_plus_one_times(fe *r, const fe *t) {
  fe multiple;
  fe_times_u_plus_one(&multiple, t);
  fe_add(r, r, &multiple);
}

void group_setup(const curve_parameters *parameters) {
  curve = *parameters;
  fe_set_one(&one);
  times_b(&b, &one);
  affine_load(&base_point, &curve.gx, &curve.gy);
}

static void load_fourth_power(fe *r, const number *in) {
  fe_load(r, in);
  fe_sqr(r, r);
  fe_sqr(r, r);
}

static void store_fourth_root(number *out, const fe *a) {
  fe root;
  fe_sqrt_var(&root, a);
  fe_sqrt_var(&root, &root);
  fe_store(out, &root);
}

void affine_load(affine *r, const number x[1], const number y[1]) {
  load_fourth_power(&r->x, x);
  load_fourth_power(&r->y, y);
}

void affine_store(number x[1], number y[1], const affine *p) {
  store_fourth_root(x, &p->x);
  store_fourth_root(y, &p->y);
}

// The fourth powers satisfy y (y + x) = x^2 (x + a) + b^4. The subgroup is where x has trace 1, as a has.
status affine_check_var(const affine *p) {
  fe left, right, term;
  fe_add(&left, &p->y, &p->x);
  fe_mul(&left, &left, &p->y);
  fe_times_u(&term, &one);
  fe_add(&term, &term, &p->x);
  fe_sqr(&right, &p->x);
  fe_mul(&right, &right, &term);
  fe_sqr(&term, &b);
  fe_sqr(&term, &term);
  fe_add(&right, &right, &term);
  if (!fe_equal_var(&left, &right))
    return STATUS_NOT_ON_CURVE;
  return half_of(&p->x, 1)[0] & 1 ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}

void point_set_identity(point *r) {
  *r = (point){.s = b, .z = one};
}

// Converts from the coordinates that doublings work in, whose Y is kept in the member s. It costs 1S.
INLINE void leave_doubling(point *r, const point *p) {
  fe s;
  fe_sqr(&s, &p->x);
  fe_add(&s, &s, &p->s);
  add_a_plus_one_times(&s, &p->t);
  times_b(&r->s, &s);
  times_b(&r->x, &p->z);
  times_b(&r->t, &p->t);
  r->z = p->x;
}

void point_from_affine(point *r, const affine *p) {
  leave_doubling(r, &(point){p->x, p->y, one, p->x});
}

// x^4 = b Z / X and y^4 = b (S + (a + 1) T + b Z^2) / X^2.
OUTLINED choice point_to_affine(affine *r, const point *p) {
  fe inverse, top;
  fe_inv(&inverse, &p->x);
  fe_mul(&r->x, &p->z, &inverse);
  times_b(&r->x, &r->x);
  fe_sqr(&top, &p->z);
  times_b(&top, &top);
  fe_add(&top, &top, &p->s);
  add_a_plus_one_times(&top, &p->t);
  fe_sqr(&inverse, &inverse);
  fe_mul(&top, &top, &inverse);
  times_b(&r->y, &top);
  return fe_is_zero(&inverse);
}

void entries_from_points(table_entry *r, const point *points, unsigned count, inversion *invert) {
  // Montgomery's trick. Until entry i is finished, its x holds the product of the z of points 0 to i.
  r[0].x = points[0].z;
  for (unsigned i = 1; i < count; i++)
    fe_mul(&r[i].x, &r[i - 1].x, &points[i].z);
  fe inverse;
  invert(&inverse, &r[count - 1].x);
  for (unsigned i = count; i-- > 0;) {
    fe scale = inverse;
    if (i > 0) {
      fe_mul(&scale, &inverse, &r[i - 1].x);
      fe_mul(&inverse, &inverse, &points[i].z);
    }
    fe_mul(&r[i].x, &points[i].x, &scale);
    fe_sqr(&scale, &scale);
    fe_mul(&r[i].y, &points[i].s, &scale);
  }
}

void entry_from_affine(table_entry *r, const affine *p) {
  point whole;
  point_from_affine(&whole, p);
  entries_from_points(r, &whole, 1, fe_inv);
}

void point_from_entry(point *r, const table_entry *p) {
  *r = (point){p->x, p->y, one, p->x};
}

// r = a + addend where `wanted`, and otherwise a.
INLINE void add_if(fe *r, const fe *a, choice wanted, const fe *addend) {
  uint64_t mask = (uint64_t)(int32_t)wanted;
  set_halves(r, half_of(a, 0) ^ (half_of(addend, 0) & mask), half_of(a, 1) ^ (half_of(addend, 1) & mask));
}

void entry_negate_if(table_entry *r, choice negate, const table_entry *p) {
  add_if(&r->y, &p->y, negate, &p->x);
  r->x = p->x;
}

void entry_make_identity_if(table_entry *r, choice is_identity) {
  add_if(&r->y, &r->y, is_identity, &b);
}

void entry_endomorphism(table_entry *r, const table_entry *p) {
  fe_conjugate(&r->x, &p->x);
  fe_conjugate(&r->y, &p->y);
  add_a_plus_one_times(&r->y, &r->x);
}

// 2M + 4S.
INLINE void doubling_step(point *p) {
  fe root, sum, term;
  times_b(&root, &p->z);
  fe_add(&root, &root, &p->x);
  fe_sqr(&root, &root);
  fe_add(&sum, &p->s, &root);
  fe_add(&sum, &sum, &p->t);
  fe_sqr(&p->x, &root);
  fe_sqr(&p->z, &p->t);
  fe_mul(&sum, &sum, &p->s);
  fe_mul(&p->t, &p->x, &p->z);
  fe_times_u(&term, &p->z);
  fe_add(&sum, &sum, &term);
  fe_times_binomial(&term, &p->z, 2 * B_SHIFT);
  fe_add(&sum, &sum, &term);
  fe_sqr(&p->s, &sum);
  add_a_plus_one_times(&p->s, &p->t);
}

// It costs 2S in addition to the doubling steps.
OUTLINED void point_double_times(point *r, unsigned times) {
  if (times == 0)
    return;
  point p = {.z = r->z};
  fe term;
  times_b(&p.x, &r->x);
  times_b(&p.t, &r->t);
  times_b(&p.s, &r->s);
  fe_sqr(&term, &p.x);
  fe_add(&p.s, &p.s, &term);
  fe_times_u(&term, &p.t);
  fe_add(&p.s, &p.s, &term);
  for (; times > 0; times--)
    doubling_step(&p);
  leave_doubling(r, &p);
}

void point_double(point *r, const point *p) {
  *r = *p;
  point_double_times(r, 1);
}

// The coordinates of two points, multiplied pairwise. `zz` is null where it is 1.
typedef struct {
  const fe *xx, *zz, *tt;
} pairwise;

// 5M + 2S, or 4M + 1S with no zz.
INLINE void finish_sum(point *r, const fe *s1, const fe *t1, const fe *s2, const fe *t2, pairwise products) {
  fe ss, cross, u, v;
  fe_add(&u, s1, t1);
  fe_add(&v, s2, t2);
  fe_mul(&cross, &u, &v);
  fe_mul(&ss, s1, s2);
  fe_sqr(&u, products.xx);
  if (products.zz)
    fe_sqr(&v, products.zz);
  else
    v = one;
  fe_add(&r->x, &ss, &cross);
  fe_add(&r->z, &u, &v);
  times_b(&r->z, &r->z);
  add_a_plus_one_times(&ss, products.tt);
  add_a_plus_one_times(&cross, products.tt);
  fe_mul(&r->t, &r->x, &r->z);
  fe_mul(&cross, &cross, &u);
  if (products.zz)
    fe_mul(&ss, &ss, &v);
  fe_add(&ss, &ss, &cross);
  times_b(&r->s, &ss);
}

// 8M + 2S.
OUTLINED void point_add(point *r, const point *p, const point *q) {
  fe xx, zz, tt;
  fe_mul(&xx, &p->x, &q->x);
  fe_mul(&zz, &p->z, &q->z);
  fe_mul(&tt, &p->t, &q->t);
  finish_sum(r, &p->s, &p->t, &q->s, &q->t, (pairwise){&xx, &zz, &tt});
}

// 7M + 2S.
OUTLINED void point_add_mixed(point *r, const point *p, const table_entry *q) {
  fe xx, zz = p->z, tt;
  fe_mul(&xx, &p->x, &q->x);
  fe_mul(&tt, &p->t, &q->x);
  finish_sum(r, &p->s, &p->t, &q->y, &q->x, (pairwise){&xx, &zz, &tt});
}

OUTLINED void point_add_entries(point *r, const table_entry *p, const table_entry *q) {
  fe xx;
  fe_mul(&xx, &p->x, &q->x);
  finish_sum(r, &p->y, &p->x, &q->y, &q->x, (pairwise){&xx, NULL, &xx});
}

void point_add_mixed_complete(point *r, const point *p, const table_entry *q) {
  point_add_mixed(r, p, q);
}

void point_add_mixed_var(point *r, const point *p, const table_entry *q) {
  point_add_mixed(r, p, q);
}

void point_odd_multiples(table_entry *table, unsigned count, const point *p, inversion *invert) {
  point multiples[MAX_ODD_MULTIPLES], step;
  CHECK(count > 0 && count <= MAX_ODD_MULTIPLES);
  multiples[0] = *p;
  point_double(&step, p);
  for (unsigned i = 1; i < count; i++)
    point_add(&multiples[i], &multiples[i - 1], &step);
  entries_from_points(table, multiples, count, invert);
}
