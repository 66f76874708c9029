// The operations that treat each coefficient alone, two at a time.
#include "field/extension/doubles/coefficients.h"

#ifdef FIELD_CONSTANTS
IN_MEMORY field_context stored_field = FIELD_CONSTANTS;
#endif

OUTLINED void fe_set_one(fe *r) {
  *r = (fe){.at = {1}};
}

OUTLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  const modulus by = load_modulus();
  const double *factors = &stored_field.factor[LARGEST_FACTOR];
  f64x2 a_factor = load_splat(&factors[a_times]), b_factor = load_splat(&factors[b_times]);
  UNROLLED_IF_TUNED
  for (int j = 0; j < USED_VECTORS; j++)
    r->vector[j] = reduced(&by, multiply_add(b->vector[j], b_factor, a->vector[j] * a_factor));
  SET_MAGNITUDE(r, TIGHT);
  CHECK(is_in_bounds(r));
}

OUTLINED choice fe_is_zero(const fe *a) {
  CHECK(is_in_bounds(a));
  const modulus by = load_modulus();
  __u32x4 any = {0};
  for (int j = 0; j < USED_VECTORS; j++)
    any |= (__u32x4)reduced(&by, a->vector[j]);
  // Any other integer has bits in its exponent. A zero may have a sign.
  return choice_if_zero((any[1] | any[3]) << 1);
}

bool fe_is_zero_var(const fe *a) {
  return coefficient_tight(a->at[0]) == 0 && fe_is_zero(a);
}
