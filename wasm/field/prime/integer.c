// The operations of any prime-field kernel that go by way of the element's integer.
#include "field/field.h"

OUTLINED void fe_set_one(fe *r) {
  fe_load_each_lane(r, &(number){{1}});
}

OUTLINED void fe_inv(fe *r, const fe *a) {
  number value[FIELD_LANES];
  fe_store(value, a);
  for (int lane = 0; lane < FIELD_LANES; lane++)
    number_invert(&value[lane], &value[lane], &field.p, field.bits);
  fe_load(r, value);
}

OUTLINED mask fe_is_zero(const fe *a) {
  number value[FIELD_LANES];
  fe_store(value, a);
  mask zero = 0;
  for (int lane = 0; lane < FIELD_LANES; lane++)
    zero |= number_is_zero(&value[lane]) & (FIELD_LANES == 1 ? ~0U : 1U << lane);
  return zero;
}

#if FIELD_LANES == 1
uint32_t fe_parity(const fe *a) {
  number value;
  fe_store(&value, a);
  return value.word[0] & 1;
}
#endif
