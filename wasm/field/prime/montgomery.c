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

// Column k of a b + m p, but for the limb of m that it determines. The newest limb is known last, so it comes last.
INLINE int64_t plain_column(const factors *f, int k, const int64_t *m, int64_t carry) {
  int64_t early = 0;
  UNROLLED
  for (int i = k < LIMBS ? 0 : k - LIMBS + 1; i < (k <= LIMBS ? k - 1 : LIMBS); i++)
    if (!is_known_zero(field.modulus[k - i]))
      early = add_in_order(early, m[i] * field.modulus[k - i]);
  return column(f, k, early, carry) + (k > 0 && k <= LIMBS ? m[k - 1] * field.modulus[1] : 0);
}

// The same in half the products, for a constant p with no zero digits, as in Brainpool:
// m_i p_j + m_j p_i = (m_i - m_j)(p_j - p_i) + m_i p_i + m_j p_j. `diagonal` carries the sum of the m_i p_i along.
INLINE int64_t paired_column(const factors *f, int k, const int64_t *m, int64_t *diagonal, int64_t carry) {
  const int32_t *p = field.modulus;
  int first = k < LIMBS ? 1 : k - LIMBS + 1;
  int64_t early = k > 0 && k < LIMBS ? m[0] * p[k] : 0;
  UNROLLED
  for (int i = first + 1; 2 * i < k; i++)
    early = add_in_order(early, (m[i] - m[k - i]) * (p[k - i] - p[i]));
  int64_t sum = column(f, k, early, carry);
  if (k > LIMBS)
    *diagonal -= m[k - LIMBS] * p[k - LIMBS];
  else if (k > 1)
    *diagonal += m[k - 1] * p[k - 1];
  if (2 * first < k)
    sum = add_in_order(sum, (m[first] - m[k - first]) * (p[k - first] - p[first]));
  return add_in_order(sum, *diagonal);
}

// r = (a b + m p) / R with m in [0, R). As |a b| < 4 B * 3 B, r is in (-3 B / 4, 7 B / 4).
INLINE void reduce_product(fe *r, const factors *f) {
  int64_t m[LIMBS];
  int64_t diagonal = 0;
  int64_t carry = 0;
  UNROLLED
  for (int k = 0; k < 2 * LIMBS - 1; k++) {
    int64_t sum = PAIRED_REDUCTION ? paired_column(f, k, m, &diagonal, carry) : plain_column(f, k, m, carry);
    if (k < LIMBS) {
      m[k] = (int64_t)(((uint64_t)sum * field.negated_inverse) & LIMB_MASK);
      // With a lowest digit of -1 this would only clear the bits that the shift drops.
      if (!is_known_zero(field.modulus[0] + 1))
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
