// Parts of field.h that the shipped exports reach only with a few operands. See tests/kernels/limbs.test.js.
#include "field/field.h"

EXPORT void probe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  fe_combine(r, a_times, a, b_times, b);
}

#if FIELD_LANES == 1
EXPORT bool probe_is_zero_var(const fe *a) {
  return fe_is_zero_var(a);
}
#endif
