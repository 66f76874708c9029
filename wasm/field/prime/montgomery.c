// Any odd prime p <= B = R / 16, in Montgomery form on reduced-radix limbs. In a tuned module the digits of p are
// constants, and the reduction of a NIST prime comes down to a few shifts a limb.
//
// Tight: the value is in (-B, 2 B), and the limbs below the top one are in [0, 2^LIMB_BITS).
#include "field/prime/canonical.h"
#include "field/prime/columns.h"

#ifdef CHECK_BOUNDS
static bool is_tight(const fe *a) {
  int32_t top = a->limb[LIMBS - 1] >> (LIMB_BITS - 4);
  return top >= -1 && top < 2;
}
#endif

// r = (a b + m p) / R with m in [0, R). As |a b| < 4 B * 3 B, r is in (-3 B / 4, 7 B / 4).
INLINE void reduce_product(fe *r, const factors *f) {
  int64_t m[LIMBS];
  int64_t carry = 0;
  UNROLLED
  for (int k = 0; k < 2 * LIMBS - 1; k++) {
    int64_t sum = column(f, k);
    UNROLLED
    for (int i = 0; i < LIMBS; i++)
      if (i < k && k - i < LIMBS)
        sum += m[i] * field.modulus[k - i];
    sum += carry;
    if (k < LIMBS) {
      m[k] = (int64_t)(((uint64_t)sum * field.negated_inverse) & LIMB_MASK);
#ifdef FIELD_CONSTANTS
      // With a lowest digit of -1 this would only clear the bits that the shift drops.
      if (field.modulus[0] != -1)
#endif
        sum += m[k] * field.modulus[0];
    } else {
      r->limb[k - LIMBS] = (int32_t)(sum & LIMB_MASK);
    }
    carry = sum >> LIMB_BITS;
  }
  r->limb[LIMBS - 1] = (int32_t)carry;
  SET_MAGNITUDE(r, TIGHT);
  CHECK(is_tight(r));
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  factors f = read_factors(a, b, false);
  reduce_product(r, &f);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  factors f = read_factors(a, a, true);
  reduce_product(r, &f);
}

// The top limbs give the quotient by field.multiple to within 1/32, which leaves r in (-B / 32, 33 B / 32).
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
  CHECK(is_tight(r));
}

OUTLINED void fe_load(fe *r, const number in[1]) {
  fe r_squared = {0};
  memcpy(r_squared.limb, field.r_squared, sizeof field.r_squared);
  number_to_limbs(r->limb, LIMBS, LIMB_BITS, in);
  SET_MAGNITUDE(r, TIGHT);
  fe_mul(r, r, &r_squared);
}

OUTLINED void fe_store(number out[1], const fe *a) {
  // |a| < R / 4, so (a + m p) / R is in [0, p].
  fe plain = {.limb = {1}};
  fe_mul(&plain, a, &plain);
  canonical_from_limbs(out, plain.limb);
}
