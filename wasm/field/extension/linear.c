// The operations that treat each coefficient alone, apart from the sums.
#include "field/extension/subfield.h"

OUTLINED void fe_set_one(fe *r) {
  *r = (fe){0};
  r->at[0] = constant(read_residue(field.factor[LARGEST_FACTOR + 1]));
}

static OUTLINED void combine_multiples(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
#if CAPACITY <= 8
  UNROLLED_IF_TUNED
#endif
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = coefficient_combine(a_times, a->at[i], b_times, b->at[i]);
  CHECK(is_in_bounds(r));
}

INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  static const fe zero;
  if (a_times == 1 && b_times == 1)
    fe_add(r, a, b);
  else if (a_times == 1 && b_times == -1)
    fe_sub(r, a, b);
  else if (a_times == 1 && b_times == 0)
    *r = *a;
  else if (a_times == -1 && b_times == 0)
    fe_sub(r, &zero, a);
  else
    combine_multiples(r, a_times, a, b_times, b);
}

OUTLINED choice fe_is_zero(const fe *a) {
  coefficient any = {0};
  for (int i = 0; i < DEGREE; i++)
    any |= a->at[i];
  choice zero = 0;
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    uint64_t bits = IN_LANE(any, lane);
    zero |= choice_if_zero((uint32_t)(bits | bits >> 32)) & (FIELD_LANES == 1 ? ~0U : 1U << lane);
  }
  return zero;
}

#if FIELD_LANES == 1

bool fe_is_zero_var(const fe *a) {
  return a->at[0] == 0 && fe_is_zero(a);
}

#else

OUTLINED void fe_select(fe *r, choice take_first, const fe *first, const fe *second) {
  coefficient lanes = {0};
  for (int lane = 0; lane < FIELD_LANES; lane++)
    lanes[lane] = (residue)(int32_t)choice_from_bit(take_first >> lane & 1);
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = second->at[i] ^ (lanes & (first->at[i] ^ second->at[i]));
}

#endif
