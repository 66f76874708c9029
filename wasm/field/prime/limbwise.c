// The operations that the one-lane reduced-radix kernels share.
#include "field/prime/columns.h"

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
#if LAZY_SUMS
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = a->limb[i] + b->limb[i];
#else
  fe_combine(r, 1, a, 1, b);
#endif
  SET_MAGNITUDE(r, SUM);
}

void fe_sub(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = a->limb[i] - b->limb[i];
  SET_MAGNITUDE(r, DIFFERENCE);
}

OUTLINED bool fe_is_zero_var(const fe *a) {
  // If a = j p then the lowest limb gives -j, and j is small. That rules out nearly everything for one product.
  uint32_t shifted = ((uint32_t)a->limb[0] * field.negated_inverse + field.zero_span) & LIMB_MASK;
  return shifted <= 2 * field.zero_span && fe_is_zero(a);
}
