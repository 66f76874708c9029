// Between an element's integer and the limbs of any prime kernel.
#include "field/prime/convert.h"
#include "field/prime/canonical.h"

OUTLINED void fe_load(fe *r, const number in[FIELD_LANES]) {
  for (unsigned lane = 0; lane < FIELD_LANES; lane++) {
    int64_t limbs[LIMBS];
    number_to_limbs(limbs, LIMBS, LIMB_BITS, &in[lane]);
    lane_write(r, lane, limbs);
  }
  if (FOLDING)
    return;
  fe r_squared;
  write_each_lane(&r_squared, field.r_squared);
  fe_mul(r, r, &r_squared);
}

// Reduces modulo p = 2^k - c. Each pass subtracts p once for every 2^k in the top limb, and carries. Provided that p
// has 3 bits in that limb, the first pass ends less than p outside [0, 2^k), and the second ends inside it.
static void fold_below_twice_p(int64_t limbs[LIMBS]) {
  unsigned top_bits = field.bits - (LIMBS - 1) * LIMB_BITS;
  for (int pass = 0; pass < 2; pass++) {
    // NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): only folding calls this, and p reaches its top limb.
    int64_t quotient = limbs[LIMBS - 1] >> top_bits;
    int64_t sum = 0;
    for (int i = 0; i < LIMBS; i++) {
      sum = (sum >> LIMB_BITS) + limbs[i] - quotient * field.modulus[i];
      limbs[i] = sum & LIMB_MASK;
    }
    limbs[LIMBS - 1] = sum;
  }
}

OUTLINED void fe_store(number out[FIELD_LANES], const fe *a) {
  static const limb one[LIMBS] = {1};
  int64_t limbs[LIMBS];
  fe plain;
  if (!FOLDING) {
    // |a| < R / 4, so (a + m p) / R is in [0, p].
    write_each_lane(&plain, one);
    fe_mul(&plain, a, &plain);
    a = &plain;
  }
  for (unsigned lane = 0; lane < FIELD_LANES; lane++) {
    lane_read(limbs, a, lane);
    if (FOLDING)
      fold_below_twice_p(limbs);
    canonical_from_limbs(&out[lane], limbs);
  }
}
