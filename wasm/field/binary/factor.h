// An fe_factor is an operand that is prepared once for several products. The SIMD kernel spends a quarter of a product
// on building one operand's table, so its fe_factor is that table. In any other representation it is the element
// itself.
#pragma once

#include "field/field.h"

#ifdef BINARY_LIMBS
enum {
  LIMB_WORDS = LIMB_BITS / 64,
  BLOCKS = WORDS == 9    ? 3
           : WORDS == 10 ? 2
                         : 1, // splitting pays only from 9 words up, and into equal blocks
  BLOCK_PARTS = BLOCKS * (BLOCKS + 1) / 2,
  BLOCK_WORDS = WORDS / BLOCKS,
  BLOCK_BITS = BLOCKS == 1 ? FIELD_BITS : 64 * BLOCK_WORDS,
  BLOCK_LIMBS = (BLOCK_WORDS + LIMB_WORDS - 1) / LIMB_WORDS,
  BLOCK_PRODUCT_LIMBS = 2 * BLOCK_WORDS / LIMB_WORDS,
};
#endif

#if defined(BINARY_LIMBS) && defined(__wasm_simd128__)

// CHEAP_CONSTANTS lets a doubling replace products by prepared ones with the curve's constants, for one more square.
// With the plain swizzle that does not pay, because the look-ups are so slow that building the table overlaps them.
#ifdef __wasm_relaxed_simd__
#define CHEAP_CONSTANTS
#endif

enum { SLICES = (BLOCK_BITS + 3 + 7) / 8 };

typedef struct {
  limb slices[BLOCK_PARTS][SLICES];
} fe_factor;

void fe_prepare(fe_factor *r, const fe *a);
void fe_mul_prepared(fe *r, const fe *a, const fe_factor *b);

#else

typedef fe fe_factor;

INLINE void fe_prepare(fe_factor *r, const fe *a) {
  *r = *a;
}

INLINE void fe_mul_prepared(fe *r, const fe *a, const fe_factor *b) {
  fe_mul(r, a, b);
}

#endif
