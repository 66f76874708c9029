// The scalar kernel's limbs as they are, two products at a time with i64x2.extmul. ARM has that instruction, but x86
// must shuffle both operands before each one. Constant time.
#include "field/prime/canonical.h"
#include <wasm_simd128.h>

#define ADD wasm_i64x2_add
#define PRODUCT wasm_i64x2_extmul_low_i32x4

// Left to itself, the optimiser widens the operands early and multiplies with i64x2.mul, which is another instruction.
INLINE v128_t opaque_vector(v128_t value) {
  __asm__("" : "+r"(value));
  return value;
}

INLINE v128_t read_limb(const fe *a, int i) {
  return opaque_vector(wasm_v128_load64_zero(a->limb[i]));
}

// The overflow of the top column is below 2^35 in size, so its fold passes less than 2^8 on to the second limb.
INLINE void carry_columns(fe *r, v128_t column[LIMBS]) {
  const v128_t limb_mask = wasm_i64x2_splat(LIMB_MASK);
  v128_t carry = wasm_i64x2_splat(0);
  UNROLLED
  for (int k = 0; k < LIMBS; k++) {
    v128_t sum = ADD(column[k], carry);
    column[k] = wasm_v128_and(sum, limb_mask);
    carry = wasm_i64x2_shr(sum, LIMB_BITS);
  }
  v128_t lowest = ADD(column[0], ADD(carry, wasm_i64x2_shl(carry, 1)));
  column[0] = wasm_v128_and(lowest, limb_mask);
  column[1] = ADD(column[1], wasm_i64x2_shr(lowest, LIMB_BITS));
  UNROLLED
  for (int k = 0; k < LIMBS; k += 2)
    wasm_v128_store(r->limb[k], wasm_i32x4_shuffle(column[k], column[k + 1], 0, 2, 4, 6));
}

// FOLD times a limb fits 31 bits, and a column is below 2^62.1.
OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  v128_t left[LIMBS], right[LIMBS], folded[LIMBS], column[LIMBS];
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    left[i] = read_limb(a, i);
    right[i] = read_limb(b, i);
    folded[i] = opaque_vector(wasm_i32x4_mul(right[i], wasm_i32x4_splat(FOLD)));
  }
  UNROLLED
  for (int k = 0; k < LIMBS; k++) {
    column[k] = wasm_i64x2_splat(0);
    UNROLLED
    for (int i = 0; i < LIMBS; i++)
      column[k] = ADD(column[k], PRODUCT(left[i], i <= k ? right[k - i] : folded[LIMBS + k - i]));
  }
  carry_columns(r, column);
}

void fe_sqr(fe *r, const fe *a) {
  fe_mul(r, a, a);
}

OUTLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  v128_t column[LIMBS];
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    column[i] =
        ADD(PRODUCT(read_limb(a, i), wasm_i32x4_splat(a_times)), PRODUCT(read_limb(b, i), wasm_i32x4_splat(b_times)));
  carry_columns(r, column);
}

void fe_add(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, 1, b);
}

void fe_sub(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, -1, b);
}

void fe_select(fe *r, choice take_first, const fe *first, const fe *second) {
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    choice taken = choice_from_bit(take_first >> lane & 1);
    for (int i = 0; i < LIMBS; i++)
      r->limb[i][lane] = (int32_t)select_word(taken, (uint32_t)first->limb[i][lane], (uint32_t)second->limb[i][lane]);
  }
}

void fe_load(fe *r, const number in[FIELD_LANES]) {
  int64_t limbs[LIMBS];
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    number_to_limbs(limbs, LIMBS, LIMB_BITS, &in[lane]);
    for (int i = 0; i < LIMBS; i++)
      r->limb[i][lane] = (int32_t)limbs[i];
  }
}

void fe_store(number out[FIELD_LANES], const fe *a) {
  int64_t limbs[LIMBS];
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    // The first pass overflows by at most 1 either way. The second folds that in, and does not overflow.
    int32_t carry = 0;
    for (int pass = 0; pass < 2; pass++) {
      carry *= FOLD;
      for (int i = 0; i < LIMBS; i++) {
        int32_t sum = carry + (pass == 0 ? a->limb[i][lane] : limbs[i]);
        limbs[i] = sum & LIMB_MASK;
        carry = sum >> LIMB_BITS;
      }
    }
    canonical_from_limbs(&out[lane], limbs);
  }
}
