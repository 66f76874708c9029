#include "field/extension/coefficient.h"

OUTLINED void fe_add(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  UNROLLED_IF_TUNED
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = coefficient_add(a->at[i], b->at[i]);
}

OUTLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  UNROLLED_IF_TUNED
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = coefficient_sub(a->at[i], b->at[i]);
}
