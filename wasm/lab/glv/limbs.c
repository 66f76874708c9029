// Großschädl and Page's Algorithms 1 and 2: unrolled, free of branches, and reduced only to below 2 p.
#include "field/prime/canonical.h"

#define CHECK_LIMBS(a)                                                                                                 \
  CHECK((a)->limb[0] < (1 << LIMB_BITS) + 256 &&                                                                       \
        ((a)->limb[1] | (a)->limb[2] | (a)->limb[3] | (a)->limb[4] | (a)->limb[5]) <= LIMB_MASK)

// Limb i of 2 p, left uncarried so that it is no less than limb i of any element.
INLINE uint32_t twice_p(int i) {
  return 2 * ((1 << LIMB_BITS) - (i == 0 ? FOLD : 1));
}

// Algorithm 1, on sums of limbs that are each below 2^32 - 8. The top carry is folded into limb 0.
INLINE void carry_limbs(fe *r, const uint32_t sums[LIMBS]) {
  uint32_t s = 0;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    s = sums[i] + (s >> LIMB_BITS);
    r->limb[i] = s & LIMB_MASK;
  }
  r->limb[0] += FOLD * (s >> LIMB_BITS);
}

// A sum is Algorithm 1, and a difference is 2 p + a - b. If the factors are too large for 32-bit sums, the same steps
// run in 64 bits, where the last carry is at most 64.
INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK_LIMBS(a);
  CHECK_LIMBS(b);
  int subtracted = (a_times < 0 ? -a_times : 0) + (b_times < 0 ? -b_times : 0);
  int added = (a_times > 0 ? a_times : 0) + (b_times > 0 ? b_times : 0);
  if (added + 2 * subtracted < 8) {
    uint32_t sums[LIMBS];
    UNROLLED
    for (int i = 0; i < LIMBS; i++)
      sums[i] = subtracted * twice_p(i) + a_times * a->limb[i] + b_times * b->limb[i];
    carry_limbs(r, sums);
    return;
  }
  int64_t s = 0;
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    s = (int64_t)subtracted * twice_p(i) + (int64_t)a_times * a->limb[i] + (int64_t)b_times * b->limb[i] +
        (s >> LIMB_BITS);
    r->limb[i] = s & LIMB_MASK;
  }
  r->limb[0] += FOLD * (uint32_t)(s >> LIMB_BITS);
}

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, 1, b);
}

void fe_sub(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, -1, b);
}

// Algorithm 2: 36 products, or 21 for a square. A column is below 2^61, and the top limb of the product below 2^30.
INLINE void multiply(fe *r, const fe *a, const fe *b, bool square) {
  CHECK_LIMBS(a);
  CHECK_LIMBS(b);
  uint32_t z[2 * LIMBS];
  uint64_t s = 0;
  UNROLLED
  for (int i = 0; i < 2 * LIMBS - 1; i++) {
    uint64_t column = 0, doubled = 0;
    UNROLLED
    for (int j = 0; j < LIMBS; j++) {
      if (i - j < 0 || i - j >= LIMBS)
        continue;
      if (!square || j == i - j)
        column += (uint64_t)a->limb[j] * b->limb[i - j];
      else if (j < i - j)
        doubled += (uint64_t)a->limb[j] * b->limb[i - j];
    }
    s += column + 2 * doubled;
    z[i] = s & LIMB_MASK;
    s >>= LIMB_BITS;
  }
  z[2 * LIMBS - 1] = (uint32_t)s;
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    z[i] += FOLD * z[i + LIMBS];
  carry_limbs(r, z);
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  multiply(r, a, b, false);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  multiply(r, a, a, true);
}

OUTLINED void fe_load(fe *r, const number in[1]) {
  for (unsigned i = 0; i < LIMBS; i++)
    r->limb[i] = number_bits(in, i * LIMB_BITS, LIMB_BITS);
}

OUTLINED void fe_store(number out[1], const fe *a) {
  // If this pass carries out of the top, limb 0 is small, so folding the carry into it cannot overflow.
  fe carried;
  carry_limbs(&carried, a->limb);
  int64_t limbs[LIMBS];
  for (int i = 0; i < LIMBS; i++)
    limbs[i] = carried.limb[i];
  canonical_from_limbs(out, limbs);
}

// Only the values 0 and p represent zero, and the top limb rules out nearly every other.
OUTLINED bool fe_is_zero_var(const fe *a) {
  return ((a->limb[LIMBS - 1] + 1) & LIMB_MASK) <= 1 && fe_is_zero(a);
}
