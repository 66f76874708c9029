// The operations on one element, two limbs at a time.
#include "field/prime/float/columns.h"

#ifdef FIELD_CONSTANTS
IN_MEMORY field_context stored_field = FIELD_CONSTANTS;
#endif

// Carries as carry_limbs does, and stores the result. The top limb must keep its upper part, so its anchor is so large
// that the part which is carried out rounds to 0.
INLINE void write_carried(const anchors *w, fe *r, const f64x2 vectors[VECTORS]) {
  static IN_MEMORY f64x2 top_anchor = {LIMBS % 2 ? 0x1p200 : ANCHOR, 0x1p200};
  f64x2 below = {0};
  UNROLLED
  for (int j = 0; j < VECTORS; j++) {
    CHECK(within(vectors[j], 0x1p53 - 1));
    f64x2 anchor = j < VECTORS - 1 ? w->anchor : top_anchor;
    f64x2 upper = vectors[j] + anchor - anchor;
    r->vector[j] = fused(__builtin_shufflevector(below, upper, 1, 2), w->over_radix, vectors[j] - upper);
    below = upper;
  }
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

// The quotient by field.multiple is estimated from the top limb. Subtracting that many multiples leaves the top limb at
// most about half the size of the multiple's own.
OUTLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b));
  const anchors w = load_anchors();
  f64x2 sum[VECTORS], a_factor = {a_times, a_times}, b_factor = {b_times, b_times};
  UNROLLED
  for (int j = 0; j < VECTORS; j++)
    sum[j] = fused(b->vector[j], b_factor, a->vector[j] * a_factor);
  f64x2 top = __builtin_shufflevector(sum[VECTORS - 1], sum[VECTORS - 1], (LIMBS - 1) % 2, (LIMBS - 1) % 2);
  f64x2 quotient = fused(top, load_splat(&stored_field.quotient_factor), w.rounder) - w.rounder;
  UNROLLED
  for (int j = 0; j < VECTORS; j++)
    if (!is_known_zero(field.multiple[2 * j]) || !is_known_zero(field.multiple[2 * j + 1]))
      sum[j] = fused_subtract(quotient, ((const f64x2 *)stored_field.multiple)[j], sum[j]);
  write_carried(&w, r, sum);
}

OUTLINED bool fe_is_zero_var(const fe *a) {
  // If a is zero modulo p, it is j p for a small j, and its lowest limb times -1 / p gives -j. So one multiplication
  // rules out nearly every non-zero element.
  uint32_t shifted = (uint32_t)to_integer(a->limb[0]) * (uint32_t)to_integer(field.negated_inverse) + field.zero_span;
  return shifted / 2 <= field.zero_span && fe_is_zero(a);
}

OUTLINED void fe_load(fe *r, const number in[1]) {
  int64_t limbs[2 * VECTORS];
  number_to_limbs(limbs, 2 * VECTORS, LIMB_BITS, in);
  for (int i = 0; i < 2 * VECTORS; i++)
    r->limb[i] = to_double(limbs[i]);
  SET_MAGNITUDE(r, SUM);
  fe_combine_small(r, 1, r, 0, r);
  if (FOLDING)
    return;
  fe r_squared = {0};
  memcpy(r_squared.limb, stored_field.r_squared, sizeof field.r_squared);
  fe_mul(r, r, &r_squared);
}

// limbs = limbs + times p, carried into [0, 2^LIMB_BITS) below the top one.
static void add_modulus(int64_t limbs[LIMBS], int64_t times) {
  int64_t sum = 0;
  for (int i = 0; i < LIMBS; i++) {
    sum = (sum >> LIMB_BITS) + limbs[i] + times * to_integer(field.modulus[i]);
    limbs[i] = sum & ((1LL << LIMB_BITS) - 1);
  }
  limbs[LIMBS - 1] = sum;
}

// Gives integer limbs of a value in (-p, p). Once it is out of Montgomery form, the value is below 2^10 p in size, so a
// double estimates its quotient by p closely enough to subtract the nearest multiple.
static OUTLINED void reduce_to_integers(int64_t limbs[LIMBS], const fe *a) {
  fe plain = {.limb = {1}};
  if (!FOLDING) {
    fe_mul(&plain, a, &plain);
    a = &plain;
  }
  double value = 0;
  for (int i = LIMBS - 1; i >= 0; i--) {
    value = value * RADIX + a->limb[i];
    limbs[i] = to_integer(a->limb[i]);
  }
  add_modulus(limbs, -to_integer(value * field.reciprocal));
}

OUTLINED choice fe_is_zero(const fe *a) {
  int64_t limbs[LIMBS];
  uint64_t any = 0;
  reduce_to_integers(limbs, a);
  for (int i = 0; i < LIMBS; i++)
    any |= (uint64_t)limbs[i];
  return choice_if_zero((uint32_t)(any | any >> 32));
}

OUTLINED void fe_store(number out[1], const fe *a) {
  int64_t limbs[LIMBS];
  reduce_to_integers(limbs, a);
  add_modulus(limbs, opaque((uint64_t)limbs[LIMBS - 1] >> 63));
  number_from_limbs(out, limbs, LIMBS, LIMB_BITS);
}
