// A prime that fits a word is an extension of degree 1, so its arithmetic is that of one coefficient. These stand in
// for schoolbook.c, sums.c and itoh_tsujii.c of field/extension, and are short enough to be inlined.
#include "field/extension/fermat.h"

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  r->at[0] = coefficient_add(a->at[0], b->at[0]);
}

INLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  r->at[0] = coefficient_sub(a->at[0], b->at[0]);
}

INLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  r->at[0] = coefficient_mul(a->at[0], b->at[0]);
}

INLINED void fe_sqr(fe *r, const fe *a) {
  fe_mul(r, a, a);
}

OUTLINED void fe_inv(fe *r, const fe *a) {
  r->at[0] = coefficient_inv(a->at[0]);
}
