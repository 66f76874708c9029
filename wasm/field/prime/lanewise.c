// The operations that the four-lane kernels share.
#include "field/prime/convert.h"
#include "field/prime/lanes.h"

// The top limbs give the quotient by field.multiple to within 1/4. In Montgomery form, with B = R / 16, subtracting
// that many multiples leaves r in (-B / 4, 5 B / 4).
OUTLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b));
  const v128_t limb_mask = wasm_i32x4_splat(LIMB_MASK);
  const v128_t times = constant_pair(a_times, b_times);
  v128_t top = DOT(wasm_i16x8_shuffle(a->pair[PAIRS - 1], b->pair[PAIRS - 1], 1, 9, 3, 11, 5, 13, 7, 15), times);
  v128_t quotient = wasm_i32x4_shr(wasm_i32x4_mul(top, wasm_i32x4_splat(field.quotient_factor)), LIMB_BITS + 9);
  v128_t carry = wasm_i32x4_splat(0);
  UNROLLED
  for (int j = 0; j < PAIRS; j++) {
    v128_t low = DOT(join_halves(a->pair[j], wasm_i32x4_shl(b->pair[j], 16)), times);
    v128_t high = DOT(join_halves(wasm_u32x4_shr(a->pair[j], 16), b->pair[j]), times);
    low = wasm_i32x4_add(add_multiple(low, quotient, -field.multiple[2 * j], 0), carry);
    high = wasm_i32x4_add(add_multiple(high, quotient, -field.multiple[2 * j + 1], 0), wasm_i32x4_shr(low, LIMB_BITS));
    carry = wasm_i32x4_shr(high, LIMB_BITS);
    r->pair[j] = make_pair(wasm_v128_and(low, limb_mask), j < PAIRS - 1 ? wasm_v128_and(high, limb_mask) : high);
  }
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

// In Montgomery form a sum's value needs no reduction, so it is enough that all limbs pass on their carry of 0 or 1 at
// once.
OUTLINED void fe_add(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
#if FOLDING
  fe_combine(r, 1, a, 1, b);
#else
  v128_t below = wasm_i32x4_splat(0);
  UNROLLED
  for (int j = 0; j < PAIRS; j++) {
    v128_t sum = wasm_i16x8_add(a->pair[j], b->pair[j]);
    v128_t carries = wasm_u16x8_shr(sum, LIMB_BITS);
    v128_t kept = wasm_v128_and(sum, constant_pair(LIMB_MASK, j < PAIRS - 1 ? LIMB_MASK : -1));
    r->pair[j] = wasm_i16x8_add(kept, make_pair(wasm_u32x4_shr(below, 16), carries));
    below = carries;
  }
#endif
  SET_MAGNITUDE(r, SUM);
}

OUTLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
  UNROLLED
  for (int j = 0; j < PAIRS; j++)
    r->pair[j] = wasm_i16x8_sub(a->pair[j], b->pair[j]);
  SET_MAGNITUDE(r, DIFFERENCE);
}

OUTLINED void fe_select(fe *r, choice take_first, const fe *first, const fe *second) {
  CHECK(first->magnitude == TIGHT && second->magnitude == TIGHT);
  v128_t lane_bits = wasm_i32x4_const(1, 2, 4, 8);
  v128_t lanes = wasm_i32x4_eq(wasm_v128_and(wasm_u32x4_splat(take_first), lane_bits), lane_bits);
  UNROLLED
  for (int j = 0; j < PAIRS; j++)
    r->pair[j] = wasm_v128_bitselect(first->pair[j], second->pair[j], lanes);
  SET_MAGNITUDE(r, TIGHT);
}

// An `fe` can be read as an array of 16-bit limbs, ordered by pair, then by lane, then by place in the pair.
typedef int16_t __attribute__((may_alias)) half;

static unsigned half_index(unsigned lane, unsigned limb) {
  return limb / 2 * 2 * FIELD_LANES + 2 * lane + limb % 2;
}

OUTLINED void lane_write(fe *r, unsigned lane, const int64_t limbs[LIMBS]) {
  for (unsigned i = 0; i < LIMBS; i++)
    ((half *)r)[half_index(lane, i)] = (int16_t)limbs[i];
  SET_MAGNITUDE(r, TIGHT);
}

OUTLINED void write_each_lane(fe *r, const limb limbs[LIMBS]) {
  for (int j = 0; j < PAIRS; j++)
    r->pair[j] = constant_pair(limbs[2 * j], limbs[2 * j + 1]);
  SET_MAGNITUDE(r, TIGHT);
}

OUTLINED void lane_read(int64_t limbs[LIMBS], const fe *a, unsigned lane) {
  for (unsigned i = 0; i < LIMBS; i++)
    limbs[i] = ((const half *)a)[half_index(lane, i)];
}
