#include "multiply/any_point.h"

#ifdef COMPLETE_FORMULAS

void term_prepare(prepared_term *r, const point *p, const number *k, bool may_be_outside) {
  *r = (prepared_term){*p, *k, ~choice_from_bit(k->word[0] & 1)};
  r->k.word[0] |= may_be_outside;
}

OUTLINED void term_correct(point *sum, const prepared_term *t) {
  point lowered = t->p;
  point_negate(&lowered);
  point_add(&lowered, &lowered, sum);
  point_select(sum, t->was_even, &lowered, sum);
}

bool term_explains(const point *product, const prepared_term *t) {
  (void)product, (void)t;
  return true;
}

#else

OUTLINED void term_prepare(prepared_term *r, const point *p, const number *k, bool may_be_outside) {
  static const number zero;
  (void)may_be_outside;
  choice at_infinity = point_is_at_infinity(p);
  point_from_affine(&r->p, &base_point);
  point_select(&r->p, at_infinity, &r->p, p);
  number_select(&r->k, at_infinity, &zero, k);
}

void term_correct(point *sum, const prepared_term *t) {
  (void)sum, (void)t;
}

bool term_explains(const point *product, const prepared_term *t) {
  return group_is_classroom() || point_is_at_infinity(product) == number_is_zero(&t->k);
}

#endif
