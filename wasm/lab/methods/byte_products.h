// Products of binary polynomials from a 256 x 256 table of byte products, as Smart and as Koç and Acar make them.
// The operands index it, so it is not for secrets.
#pragma once

#include "base/base.h"

static uint16_t byte_product[256][256];

static OUTLINED void fill_table(void) {
  for (unsigned a = 0; a < 256; a++)
    for (unsigned b = 1; b < 256; b++)
      byte_product[a][b] = (uint16_t)(byte_product[a][b / 2] << 1 ^ (b & 1 ? a : 0));
}

INLINE void require_table(void) {
  if (!byte_product[1][1])
    fill_table();
}

// One look-up for each pair of bytes. The operands' higher bytes are zero, and both counts are constants.
INLINE uint64_t product_of_bytes(uint32_t a, int a_bytes, uint32_t b, int b_bytes) {
  uint64_t product = 0;
  UNROLLED
  for (int i = 0; i < 8 * a_bytes; i += 8) {
    const uint16_t *row = byte_product[a >> i & 255];
    // The even bytes' products do not overlap, and nor do the odd bytes'.
    uint32_t by_parity[2] = {0};
    UNROLLED
    for (int j = 0; j < b_bytes; j++)
      by_parity[j % 2] |= (uint32_t)row[b >> 8 * j & 255] << j / 2 * 16;
    product ^= (by_parity[0] ^ (uint64_t)by_parity[1] << 8) << i;
  }
  return product;
}
