// The operations that the one-lane reduced-radix kernels share.
#include "field/prime/columns.h"

// The top limbs give the quotient by field.multiple to within 1/32, and one carry chain takes it off. That leaves r in
// (-B / 32, 33 B / 32) under Montgomery, and under folding leaves the top limb within 65 of [0, 2^LIMB_BITS).
INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b));
  int64_t top = (int64_t)a_times * a->limb[LIMBS - 1] + (int64_t)b_times * b->limb[LIMBS - 1];
  int64_t quotient = (top * field.quotient_factor) >> (LIMB_BITS + 9);
  int64_t carry = 0;
  UNROLLED
  for (int i = 0; i < LIMBS - 1; i++) {
    int64_t sum = (int64_t)a_times * a->limb[i] + (int64_t)b_times * b->limb[i] - quotient * field.multiple[i] + carry;
    r->limb[i] = (int32_t)(sum & LIMB_MASK);
    carry = sum >> LIMB_BITS;
  }
  r->limb[LIMBS - 1] = (int32_t)(top - quotient * field.multiple[LIMBS - 1] + carry);
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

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
