// The operations of field.h that are built from the others, and so are the same for every representation.
#include "field/field.h"

#ifndef FIELD_CONSTANTS
field_context field;
#endif

OUTLINED void fe_load_each_lane(fe *r, const number *in) {
  number copies[FIELD_LANES];
  for (int lane = 0; lane < FIELD_LANES; lane++)
    copies[lane] = *in;
  fe_load(r, copies);
}

#ifdef LONG_COMBINE
OUTLINED void fe_combine_small(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  fe_combine(r, a_times, a, b_times, b);
}
#endif

OUTLINED void fe_neg(fe *r, const fe *a) {
  fe_combine_small(r, -1, a, 0, a);
}

#if FIELD_LANES == 1

#ifndef SELECTS_BY_VECTORS
OUTLINED void fe_select(fe *r, choice take_first, const fe *first, const fe *second) {
  typedef uint32_t __attribute__((may_alias)) word;
  UNROLLED
  for (size_t i = 0; i < sizeof(fe) / sizeof(word); i++)
    ((word *)r)[i] = select_word(take_first, ((const word *)first)[i], ((const word *)second)[i]);
}
#endif

OUTLINED choice fe_equal(const fe *a, const fe *b) {
  fe difference;
  fe_sub(&difference, a, b);
  return fe_is_zero(&difference);
}

OUTLINED bool fe_equal_var(const fe *a, const fe *b) {
  fe difference;
  fe_sub(&difference, a, b);
  return fe_is_zero_var(&difference);
}

#endif
