// tower_product on the SIMD kernel. Every step of its comb is linear, so the third product gets its table and its
// nibbles as sums, and the three are added up before their columns are packed. 102 swizzles.
#pragma once

// A half's square is some twenty instructions, too few to pay for a call.
#pragma push_macro("OUTLINED")
#undef OUTLINED
#define OUTLINED INLINED
#include "field/binary/swizzle.c" // NOLINT(bugprone-suspicious-include)
#pragma pop_macro("OUTLINED")

_Static_assert(SLICES == 17 && BLOCK_WORDS == 2, "a half is two words, and its table has one slice more");

static COMB_LINKAGE void tabulate(limb slices[SLICES], const fe *b) {
  slice_table(slices, b->limb);
}

static COMB_LINKAGE void comb(limb r[COLUMNS], limb a, const limb slices[SLICES]) {
  limb columns[COLUMNS] = {0}, nibbles[BLOCK_WORDS] = {nibbles_of(&a, 0), nibbles_of(&a, 1)};
  UNROLLED
  for (int byte = 7; byte > 0; byte--)
    comb_step(columns, nibbles, slices + byte, 2);
  comb_step(columns, nibbles, slices, 3);
  UNROLLED
  for (int k = 0; k < COLUMNS; k++)
    r[k] = columns[k];
}

// The sum of two combs' columns: their even bytes, plus their odd bytes four bits higher.
INLINE void pack_sum(unreduced *product, const limb first[COLUMNS], const limb second[COLUMNS]) {
  limb odd[BLOCK_WORDS + 1] = {0};
  UNROLLED
  for (int i = 0; i < BLOCK_WORDS; i++) {
    limb lower = first[2 * i] ^ second[2 * i], upper = first[2 * i + 1] ^ second[2 * i + 1];
    const uint64_t even = 0x00ff00ff00ff00ff;
    odd[i + 1] = (limb)wasm_u8x16_narrow_i16x8(wasm_u16x8_shr((v128_t)lower, 8), wasm_u16x8_shr((v128_t)upper, 8));
    product->limb[i] =
        (limb)wasm_u8x16_narrow_i16x8((v128_t)(lower & even), (v128_t)(upper & even)) ^ limb_at_bit(odd + i + 1, -4);
  }
}

INLINE void tower_product(unreduced product[2], const fe a[2], const fe b[2]) {
  limb slices[2][SLICES], columns[3][COLUMNS];
  UNROLLED
  for (int half = 0; half < 2; half++) {
    tabulate(slices[half], &b[half]);
    comb(columns[half], a[half].limb[0], slices[half]);
  }
  UNROLLED
  for (int i = 0; i < SLICES; i++)
    slices[0][i] ^= slices[1][i];
  comb(columns[2], half_sum(&a[0], &a[1]).limb[0], slices[0]);
  pack_sum(&product[0], columns[0], columns[1]);
  pack_sum(&product[1], columns[0], columns[2]);
}
