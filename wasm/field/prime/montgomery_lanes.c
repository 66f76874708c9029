// Four independent elements modulo any odd prime p <= B = R / 16, in Montgomery form on limbs of 12 or 13 bits.
// One i32x4.dot_i16x8_s adds two limb products in each lane, with no shuffle on x86.
//
// Tight: as in montgomery.c. A column stays below 2^31 in size, as the build checks, because sums are always carried.
#include "field/prime/canonical.h"

enum { PAIRS = LIMBS / 2 };

#define DOT wasm_i32x4_dot_i16x8
#define ADD wasm_i32x4_add

INLINE v128_t constant_pair(int32_t low, int32_t high) {
  return wasm_u32x4_splat(((uint32_t)low & 0xffff) | (uint32_t)high << 16);
}

INLINE v128_t join_halves(v128_t low_from, v128_t high_from) {
  return wasm_i16x8_shuffle(low_from, high_from, 0, 9, 2, 11, 4, 13, 6, 15);
}

INLINE v128_t make_pair(v128_t low, v128_t high) {
  return wasm_v128_or(low, wasm_i32x4_shl(high, 16));
}

// sum + pair . (low, high). A tuned module leaves out the terms that are zero.
INLINE v128_t add_multiple(v128_t sum, v128_t pair, int32_t low, int32_t high) {
#ifdef FIELD_CONSTANTS
  if (low == 0 && high == 0)
    return sum;
#endif
  return ADD(sum, DOT(pair, constant_pair(low, high)));
}

#ifdef CHECK_BOUNDS
static bool limbs_in_bounds(const fe *a) {
  bool loose = a->magnitude == DIFFERENCE;
  for (int i = 0; i < LIMBS; i++) {
    int32_t limit = i < LIMBS - 1 ? 1 << LIMB_BITS : (2 + loose) << (LIMB_BITS - 4);
    int32_t lowest = loose ? -limit : i < LIMBS - 1 ? 0 : -limit / 2;
    for (int lane = 0; lane < FIELD_LANES; lane++) {
      int32_t limb = ((__i16x8)a->pair[i / 2])[2 * lane + i % 2];
      if (limb < lowest || limb >= limit)
        return false;
    }
  }
  return true;
}
#endif

typedef struct {
  v128_t a[PAIRS];
  v128_t falling[LIMBS + 1]; // limbs t and t - 1 of b, so that a[j] . falling[k - 2j] lies in column k
  bool square;
} factors;

INLINE factors read_factors(const fe *a, const fe *b, bool square) {
  CHECK(limbs_in_bounds(a) && limbs_in_bounds(b) && (a->magnitude != SUM || b->magnitude != SUM));
  factors f;
  f.square = square;
  v128_t previous = wasm_i32x4_splat(0);
  UNROLLED
  for (int j = 0; j < PAIRS; j++) {
    v128_t pair = b->pair[j];
    f.a[j] = a->pair[j];
    f.falling[2 * j] = join_halves(pair, previous);
    f.falling[2 * j + 1] = wasm_i16x8_shuffle(pair, pair, 1, 0, 3, 2, 5, 4, 7, 6);
    previous = pair;
  }
  f.falling[LIMBS] = join_halves(wasm_i32x4_splat(0), previous);
  return f;
}

// What pair j adds to column k. A square takes each cross product once, doubled, and stops at the diagonal, k = 4j.
INLINE v128_t column_weights(const factors *f, int j, int k) {
  v128_t pair = f->a[j];
  if (!f->square || k == 4 * j + 1)
    return pair;
  if (k == 4 * j)
    return join_halves(pair, wasm_i32x4_splat(0));
  v128_t doubled = wasm_i16x8_add(pair, pair);
  return k == 4 * j + 2 ? join_halves(doubled, pair) : doubled;
}

// Pair j reaches column k when k - 2j is in [0, LIMBS].
INLINE int first_pair(int k) {
  return k > LIMBS ? (k - LIMBS + 1) / 2 : 0;
}

INLINE int last_pair(int k) {
  return k < LIMBS ? k / 2 : PAIRS - 1;
}

INLINE v128_t column(const factors *f, int k) {
  v128_t sum = wasm_i32x4_splat(0);
  int last = f->square ? k / 4 : last_pair(k);
  UNROLLED
  for (int j = first_pair(k); j <= last; j++)
    sum = ADD(sum, DOT(column_weights(f, j, k), f->falling[k - 2 * j]));
  return sum;
}

INLINE void reduce_product(fe *r, const factors *f) {
  const v128_t limb_mask = wasm_i32x4_splat(LIMB_MASK);
  v128_t m[PAIRS];
  v128_t carry = wasm_i32x4_splat(0);
  v128_t previous = carry;
  UNROLLED
  for (int k = 0; k < 2 * LIMBS - 1; k++) {
    v128_t sum = column(f, k);
    UNROLLED
    for (int j = first_pair(k); j <= last_pair(k) - (k < LIMBS); j++) {
      int t = k - 2 * j;
      sum = add_multiple(sum, m[j], t < LIMBS ? field.modulus[t] : 0, field.modulus[t - 1]);
    }
    if (k < LIMBS && k % 2)
      sum = add_multiple(sum, previous, field.modulus[1], 0);
    sum = ADD(sum, carry);

    v128_t limb = sum;
    if (k < LIMBS)
      limb = wasm_i16x8_mul(sum, wasm_u16x8_splat((uint16_t)field.negated_inverse));
    limb = wasm_v128_and(limb, limb_mask);
#ifdef FIELD_CONSTANTS
    // With a lowest digit of -1 this would only clear the bits that the shift drops.
    if (field.modulus[0] != -1)
#endif
      if (k < LIMBS)
        sum = add_multiple(sum, limb, field.modulus[0], 0);

    if (k % 2 && k < LIMBS)
      m[k / 2] = make_pair(previous, limb);
    else if (k % 2)
      r->pair[k / 2 - PAIRS] = make_pair(previous, limb);
    previous = limb;
    carry = wasm_i32x4_shr(sum, LIMB_BITS);
  }
  r->pair[PAIRS - 1] = make_pair(previous, carry);
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  factors f = read_factors(a, b, false);
  reduce_product(r, &f);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  factors f = read_factors(a, a, true);
  reduce_product(r, &f);
}

// The top limbs give the quotient by field.multiple to within 1/4, which leaves r in (-B / 4, 5 B / 4).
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
    low = ADD(add_multiple(low, quotient, -field.multiple[2 * j], 0), carry);
    high = ADD(add_multiple(high, quotient, -field.multiple[2 * j + 1], 0), wasm_i32x4_shr(low, LIMB_BITS));
    carry = wasm_i32x4_shr(high, LIMB_BITS);
    r->pair[j] = make_pair(wasm_v128_and(low, limb_mask), j < PAIRS - 1 ? wasm_v128_and(high, limb_mask) : high);
  }
  SET_MAGNITUDE(r, TIGHT);
  CHECK(limbs_in_bounds(r));
}

void fe_add(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
  fe_combine(r, 1, a, 1, b);
  SET_MAGNITUDE(r, SUM);
}

OUTLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
  UNROLLED
  for (int j = 0; j < PAIRS; j++)
    r->pair[j] = wasm_i16x8_sub(a->pair[j], b->pair[j]);
  SET_MAGNITUDE(r, DIFFERENCE);
}

OUTLINED void fe_select(fe *r, mask take_first, const fe *first, const fe *second) {
  CHECK(first->magnitude == TIGHT && second->magnitude == TIGHT);
  v128_t lane_bits = wasm_i32x4_const(1, 2, 4, 8);
  v128_t lanes = wasm_i32x4_eq(wasm_v128_and(wasm_u32x4_splat(take_first), lane_bits), lane_bits);
  UNROLLED
  for (int j = 0; j < PAIRS; j++)
    r->pair[j] = wasm_v128_bitselect(first->pair[j], second->pair[j], lanes);
  SET_MAGNITUDE(r, TIGHT);
}

// An element's halves by pair, lane and parity of the limb.
typedef int16_t __attribute__((may_alias)) half;

static unsigned half_index(unsigned lane, unsigned limb) {
  return limb / 2 * 2 * FIELD_LANES + 2 * lane + limb % 2;
}

OUTLINED void fe_load(fe *r, const number in[FIELD_LANES]) {
  fe r_squared = {0};
  int32_t limbs[LIMBS];
  for (unsigned lane = 0; lane < FIELD_LANES; lane++) {
    number_to_limbs(limbs, LIMBS, LIMB_BITS, &in[lane]);
    for (unsigned i = 0; i < LIMBS; i++) {
      ((half *)r)[half_index(lane, i)] = (int16_t)limbs[i];
      ((half *)&r_squared)[half_index(lane, i)] = (int16_t)field.r_squared[i];
    }
  }
  SET_MAGNITUDE(r, TIGHT);
  fe_mul(r, r, &r_squared);
}

OUTLINED void fe_store(number out[FIELD_LANES], const fe *a) {
  // |a| < R / 4, so (a + m p) / R is in [0, p].
  fe plain = {0};
  plain.pair[0] = wasm_i32x4_splat(1);
  fe_mul(&plain, a, &plain);
  int32_t limbs[LIMBS];
  for (unsigned lane = 0; lane < FIELD_LANES; lane++) {
    for (unsigned i = 0; i < LIMBS; i++)
      limbs[i] = ((const half *)&plain)[half_index(lane, i)];
    canonical_from_limbs(&out[lane], limbs);
  }
}
