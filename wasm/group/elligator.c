// Elligator 2 onto Curve25519's Montgomery form y^2 = g(x) = x^3 + J x^2 + x, and from there to its Edwards form:
// RFC 9380, sections 6.7.1 and 6.8.2.
#include "group/map.h"

// The first candidate is x = -J / (1 + t), for t = 2 u^2. The second is t x, and g(t x) = t g(x).
typedef struct {
  fe t, bottom;
} candidate;

// With x = N / D, g(x) = N (N (N + J D) + D^2) / D^3, and here N + J D = J t.
static void choose_candidate(candidate *c, fe_ratio *value, const fe *u, const fe *minus_j) {
  fe w, square;
  fe_sqr_pair(&c->t, u, &w, minus_j);
  fe_combine_small(&c->t, 1, &c->t, 1, &c->t);
  fe_combine_small(&c->bottom, 1, &c->t, 1, &edwards.one);
  fe_sqr_and_mul(&square, &c->bottom, &w, &w, &c->t); // D^2 and J^2 t
  fe_sub(&w, &square, &w);
  fe_mul_pair(&value->top, &w, minus_j, &value->bottom, &square, &c->bottom);
}

// (N / D, y) becomes (c N / (D y), (N - D) / (N + D)), or the identity where that divides by 0.
static void give_edwards(point *r, const fe *n, const fe *d, const fe *y) {
  fe x_top, x_bottom, y_top, y_bottom;
  point identity;
  fe_load(&x_top, &(number){ELLIGATOR_SCALE});
  fe_mul_pair(&x_top, &x_top, n, &x_bottom, d, y);
  fe_sub(&y_top, n, d);
  fe_add(&y_bottom, n, d);
  point_from_fractions(r, &x_top, &x_bottom, &y_top, &y_bottom);
  point_set_identity(&identity);
  point_select(r, fe_is_zero(&r->z), &identity, r);
}

// If g(x) is not a square, fe_roots_of_ratios gives a root of i g(x). The second candidate's root follows from it,
// because g(t x) = t g(x) = (u (1 - i))^2 i g(x).
void points_from_elements(point *r, const fe *elements, unsigned count) {
  candidate candidates[2];
  fe_ratio values[2];
  fe minus_j, one_minus_i;
  fe_load(&minus_j, &(number){{ELLIGATOR_J}});
  fe_neg(&minus_j, &minus_j);
  fe_load(&one_minus_i, &(number){SQRT_MINUS_ONE});
  fe_sub(&one_minus_i, &edwards.one, &one_minus_i);
  for (unsigned i = 0; i < count; i++)
    choose_candidate(&candidates[i], &values[i], &elements[i], &minus_j);
  fe_roots_of_ratios(values, count);
  for (unsigned i = 0; i < count; i++) {
    fe top, y;
    fe_mul_pair(&top, &candidates[i].t, &minus_j, &y, &elements[i], &one_minus_i);
    fe_mul(&y, &y, &values[i].root);
    fe_select(&top, values[i].is_square, &minus_j, &top);
    fe_select(&y, values[i].is_square, &values[i].root, &y);
    fe_with_parity(&y, &y, values[i].is_square & 1);
    give_edwards(&r[i], &top, &candidates[i].bottom, &y);
  }
}
