// An operand that serves several products. The SIMD kernel spends a quarter of a product on one operand's table, and
// keeps that here. For any other representation it is the element itself.
#pragma once

#include "field/field.h"

#ifdef BINARY_LIMBS
enum {
  LIMB_WORDS = LIMB_BITS / 64,
  BLOCKS = WORDS == 9    ? 3
           : WORDS == 10 ? 2
                         : 1, // it pays only from 9 words up, and on equal parts
  BLOCK_PARTS = BLOCKS * (BLOCKS + 1) / 2,
  BLOCK_WORDS = WORDS / BLOCKS,
  BLOCK_BITS = BLOCKS == 1 ? FIELD_BITS : 64 * BLOCK_WORDS,
  BLOCK_LIMBS = (BLOCK_WORDS + LIMB_WORDS - 1) / LIMB_WORDS,
  BLOCK_PRODUCT_LIMBS = 2 * BLOCK_WORDS / LIMB_WORDS,
};
#endif

#if defined(BINARY_LIMBS) && defined(__wasm_simd128__)

// With the plain swizzle the look-ups take so long that the table hides behind them, and is not worth a square to save.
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
