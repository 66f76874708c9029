// The operations that the one-lane reduced-radix kernels share.
#include "field/prime/columns.h"
#include "field/prime/convert.h"

// A limb of a combination is below 2^(LIMB_BITS + 7.2) in size.
#if LIMB_BITS > 55
typedef __int128 combined;
#else
typedef int64_t combined;
#endif

// This many low bits of the top limb are dropped, so that its product with field.quotient_factor fits 64 bits.
enum { DROPPED_BITS = WIDE_LIMBS ? LIMB_BITS - 30 : 0 };

// The top limbs give the quotient by field.multiple to within 1/32, and one carry chain subtracts that many multiples.
// In Montgomery form, with B = R / 16, that leaves r in (-B / 32, 33 B / 32). With folding it leaves the top limb
// within 65 of [0, 2^LIMB_BITS).
INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b));
  combined top = (combined)a_times * a->limb[LIMBS - 1] + (combined)b_times * b->limb[LIMBS - 1];
  int64_t quotient = ((int64_t)(top >> DROPPED_BITS) * field.quotient_factor) >> (LIMB_BITS - DROPPED_BITS + 9);
  combined sum = 0;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    sum = (combined)a_times * a->limb[i] + (combined)b_times * b->limb[i] - (combined)quotient * field.multiple[i] +
          (sum >> LIMB_BITS);
    r->limb[i] = (limb)(i < LIMBS - 1 ? sum & LIMB_MASK : sum);
  }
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
  // If a is zero modulo p, it is j p for a small j, and its lowest limb times -1 / p gives -j. So one multiplication
  // rules out nearly every non-zero element.
  uint32_t shifted = ((uint32_t)a->limb[0] * (uint32_t)field.negated_inverse + field.zero_span) & (uint32_t)LIMB_MASK;
  if (shifted / 2 > field.zero_span)
    return false;
  // Equal elements mostly have the same limbs, so their difference needs no reduction.
  for (int i = 0; i < LIMBS; i++)
    if (a->limb[i])
      return fe_is_zero(a);
  return true;
}

void lane_write(fe *r, unsigned lane, const int64_t limbs[LIMBS]) {
  (void)lane;
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = (limb)limbs[i];
  SET_MAGNITUDE(r, TIGHT);
}

void write_each_lane(fe *r, const limb limbs[LIMBS]) {
  memcpy(r->limb, limbs, sizeof r->limb);
  SET_MAGNITUDE(r, TIGHT);
}

void lane_read(int64_t limbs[LIMBS], const fe *a, unsigned lane) {
  (void)lane;
  for (int i = 0; i < LIMBS; i++)
    limbs[i] = a->limb[i];
}
