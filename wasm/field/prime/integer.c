// The operations of any prime-field kernel that go by way of the element's integer.
#include "field/field.h"

OUTLINED void fe_set_one(fe *r) {
  fe_load_each_lane(r, &(number){{1}});
}

// Inverts an element that has the same value in every lane.
static void invert_one(fe *r, const fe *a) {
  number value[FIELD_LANES];
  fe_store(value, a);
  number_invert(value, value, &field.p, field.bits);
  fe_load_each_lane(r, value);
}

#if FIELD_LANES == 1

OUTLINED void fe_inv(fe *r, const fe *a) {
  invert_one(r, a);
}

#ifdef VARIABLE_TIME_INVERSE
void fe_inv_var(fe *r, const fe *a) {
  number value;
  fe_store(&value, a);
  number_invert_var(&value, &value, &field.p);
  fe_load(r, &value);
}
#endif

#else

// Montgomery's trick across the lanes: a lane's inverse is the product of the other lanes over the product of all. A
// zero lane is replaced by 1, and its result by 0.
OUTLINED void fe_inv(fe *r, const fe *a) {
  number values[2 * FIELD_LANES];
  fe others, all, rotated;
  choice zero = 0;
  fe_store(values, a);
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    uint32_t is_zero = number_is_zero(&values[lane]) & 1;
    zero |= is_zero << lane;
    values[lane].word[0] |= is_zero;
    values[FIELD_LANES + lane] = values[lane];
  }
  fe_load(&all, values);
  fe_load(&others, values + 1);
  for (int turn = 2; turn < FIELD_LANES; turn++) {
    fe_load(&rotated, values + turn);
    fe_mul(&others, &others, &rotated);
  }
  fe_mul(&all, &all, &others);
  invert_one(&all, &all);
  fe_mul(r, &all, &others);
  fe_select(r, zero, &(fe){0}, r);
}

#endif

#ifndef TESTS_ZERO_BY_LIMBS
OUTLINED choice fe_is_zero(const fe *a) {
  number value[FIELD_LANES];
  fe_store(value, a);
  choice zero = 0;
  for (int lane = 0; lane < FIELD_LANES; lane++)
    zero |= number_is_zero(&value[lane]) & (FIELD_LANES == 1 ? ~0U : 1U << lane);
  return zero;
}
#endif

#if FIELD_LANES == 1
uint32_t fe_parity(const fe *a) {
  number value;
  fe_store(&value, a);
  return value.word[0] & 1;
}
#endif
