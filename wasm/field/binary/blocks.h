// An engine keeps only a few words' product in registers, so a long one is made of shorter ones, by Karatsuba's method
// on BLOCKS parts. The kernel that includes this defines block_product().
#pragma once

#include "field/binary/reduce.h"

enum {
  LIMB_WORDS = LIMB_BITS / 64,
  BLOCKS = WORDS == 9    ? 3
           : WORDS == 10 ? 2
                         : 1, // it pays only from 9 words up, and on equal parts
  BLOCK_WORDS = WORDS / BLOCKS,
  BLOCK_BITS = BLOCKS == 1 ? FIELD_BITS : 64 * BLOCK_WORDS,
  BLOCK_LIMBS = (BLOCK_WORDS + LIMB_WORDS - 1) / LIMB_WORDS,
  BLOCK_PRODUCT_LIMBS = 2 * BLOCK_WORDS / LIMB_WORDS,
};

INLINE void block_product(limb product[BLOCK_PRODUCT_LIMBS], const limb a[BLOCK_LIMBS], const limb b[BLOCK_LIMBS]);

INLINE limb limb_or_zero(const limb *a, int count, int index) {
  return index >= 0 && index < count ? a[index] : (limb){0};
}

// As limb_at_word, where all outside `count` limbs is zero.
INLINE limb padded_limb_at_word(const limb *a, int count, int word) {
  int first = word >> (LIMB_WORDS - 1);
  limb near[2] = {limb_or_zero(a, count, first), limb_or_zero(a, count, first + 1)};
  return limb_at_word(near, word & (LIMB_WORDS - 1));
}

INLINE void split_into_blocks(limb blocks[BLOCKS][BLOCK_LIMBS], const fe *a) {
  UNROLLED
  for (int i = 0; i < BLOCKS; i++) {
    UNROLLED
    for (int k = 0; k < BLOCK_LIMBS; k++)
      blocks[i][k] = padded_limb_at_word(a->limb, LIMBS, i * BLOCK_WORDS + k * LIMB_WORDS);
    if (BLOCK_WORDS % LIMB_WORDS)
      blocks[i][BLOCK_LIMBS - 1] &= (limb){~0ULL};
  }
}

static OUTLINED void outlined_block_product(limb *product, const limb *a, const limb *b) {
  block_product(product, a, b);
}

// With p[i][i] = a_i b_i and p[i][j] = (a_i + a_j)(b_i + b_j), the cross term a_i b_j + a_j b_i is the sum of all
// three.
INLINE void join_blocks(unreduced *product, const fe *a, const fe *b) {
  limb x[BLOCKS][BLOCK_LIMBS], y[BLOCKS][BLOCK_LIMBS], p[BLOCKS][BLOCKS][BLOCK_PRODUCT_LIMBS];
  split_into_blocks(x, a);
  split_into_blocks(y, b);
  for (int i = 0; i < BLOCKS; i++) {
    outlined_block_product(p[i][i], x[i], y[i]);
    for (int j = 0; j < i; j++) {
      limb x_sum[BLOCK_LIMBS], y_sum[BLOCK_LIMBS];
      UNROLLED
      for (int k = 0; k < BLOCK_LIMBS; k++) {
        x_sum[k] = x[i][k] ^ x[j][k];
        y_sum[k] = y[i][k] ^ y[j][k];
      }
      outlined_block_product(p[i][j], x_sum, y_sum);
    }
  }
  limb columns[2 * BLOCKS - 1][BLOCK_PRODUCT_LIMBS];
  UNROLLED
  for (int pair = 0; pair < BLOCKS * BLOCKS; pair++) {
    int i = pair / BLOCKS, j = pair % BLOCKS;
    bool is_first = i == 0 || j == BLOCKS - 1;
    UNROLLED
    for (int k = 0; k < BLOCK_PRODUCT_LIMBS; k++)
      columns[i + j][k] = p[i][i][k] ^ (j < i ? p[i][j][k] : (limb){0}) ^ (is_first ? (limb){0} : columns[i + j][k]);
  }
  clear_from(product, 0);
  UNROLLED
  for (int i = 0; i < 2 * BLOCKS - 1; i++) {
    UNROLLED
    for (int k = 0; k < 2 * LIMBS; k++)
      product->limb[k] ^= padded_limb_at_word(columns[i], BLOCK_PRODUCT_LIMBS, k * LIMB_WORDS - i * BLOCK_WORDS);
  }
}

INLINE void multiply_by_blocks(fe *r, const fe *a, const fe *b) {
  unreduced product;
  if (BLOCKS == 1) {
    block_product(product.limb, a->limb, b->limb);
    clear_from(&product, BLOCK_PRODUCT_LIMBS);
  } else {
    join_blocks(&product, a, b);
  }
  reduce(r, &product);
}
