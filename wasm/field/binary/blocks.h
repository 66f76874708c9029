// An engine can keep the product of only a few words in registers. So a long operand is cut into BLOCKS blocks, and
// multiplied by Karatsuba's method. Its "parts" are the blocks and their sums in pairs. The kernel that includes this
// header defines block_product().
#pragma once

#include "field/binary/factor.h"
#include "field/binary/reduce.h"

INLINE void block_product(limb product[BLOCK_PRODUCT_LIMBS], const limb a[BLOCK_LIMBS], const limb b[BLOCK_LIMBS]);

INLINE limb limb_or_zero(const limb *a, int count, int index) {
  return index >= 0 && index < count ? a[index] : (limb){0};
}

// Does as limb_at_word, but reads zeros outside the `count` limbs of a.
INLINE limb padded_limb_at_word(const limb *a, int count, int word) {
  int first = word >> (LIMB_WORDS - 1);
  limb near[2] = {limb_or_zero(a, count, first), limb_or_zero(a, count, first + 1)};
  return limb_at_word(near, word & (LIMB_WORDS - 1));
}

// Returns the index of the part that is the sum of blocks i and j for j < i, or block i itself for j = i.
INLINE int part_index(int i, int j) {
  return i * (i + 1) / 2 + j;
}

INLINE void split_into_parts(limb parts[BLOCK_PARTS][BLOCK_LIMBS], const fe *a) {
  UNROLLED
  for (int i = 0; i < BLOCKS; i++) {
    limb *block = parts[part_index(i, i)];
    UNROLLED
    for (int k = 0; k < BLOCK_LIMBS; k++) {
      block[k] = padded_limb_at_word(a->limb, LIMBS, i * BLOCK_WORDS + k * LIMB_WORDS);
      if (BLOCKS > 1 && BLOCK_WORDS % LIMB_WORDS && k == BLOCK_LIMBS - 1)
        block[k] &= (limb){~0ULL};
      UNROLLED
      for (int j = 0; j < i; j++)
        parts[part_index(i, j)][k] = block[k] ^ parts[part_index(j, j)][k];
    }
  }
}

static OUTLINED void outlined_block_product(limb *product, const limb *a, const limb *b) {
  block_product(product, a, b);
}

// With the parts' products a_i b_i and (a_i + a_j)(b_i + b_j), the cross term a_i b_j + a_j b_i is the sum of three.
INLINE void join_and_reduce(fe *r, const limb p[BLOCK_PARTS][BLOCK_PRODUCT_LIMBS]) {
  limb columns[2 * BLOCKS - 1][BLOCK_PRODUCT_LIMBS];
  UNROLLED
  for (int pair = 0; pair < BLOCKS * BLOCKS; pair++) {
    int i = pair / BLOCKS, j = pair % BLOCKS;
    bool is_first = i == 0 || j == BLOCKS - 1;
    UNROLLED
    for (int k = 0; k < BLOCK_PRODUCT_LIMBS; k++)
      columns[i + j][k] = p[part_index(i, i)][k] ^ (j < i ? p[part_index(i, j)][k] : (limb){0}) ^
                          (is_first ? (limb){0} : columns[i + j][k]);
  }
  unreduced product;
  clear_from(&product, 0);
  UNROLLED
  for (int i = 0; i < 2 * BLOCKS - 1; i++) {
    UNROLLED
    for (int k = 0; k < 2 * LIMBS; k++)
      product.limb[k] ^= padded_limb_at_word(columns[i], BLOCK_PRODUCT_LIMBS, k * LIMB_WORDS - i * BLOCK_WORDS);
  }
  reduce(r, &product);
}

INLINE void multiply_by_blocks(fe *r, const fe *a, const fe *b) {
  limb x[BLOCK_PARTS][BLOCK_LIMBS], y[BLOCK_PARTS][BLOCK_LIMBS], p[BLOCK_PARTS][BLOCK_PRODUCT_LIMBS];
  split_into_parts(x, a);
  split_into_parts(y, b);
  // A single block is read straight from the operands. Reading a before b's table is made would cost registers, and a
  // tenth of the time at 409 bits.
  if (BLOCKS == 1)
    block_product(p[0], a->limb, b->limb);
  for (int part = 0; BLOCKS > 1 && part < BLOCK_PARTS; part++)
    outlined_block_product(p[part], x[part], y[part]);
  join_and_reduce(r, p);
}
