// The SIMD kernel: López and Dahab's comb, with its table transposed so that it is constant time.
//
// The comb's table holds u b for the 16 polynomials u of degree below 4, and is indexed by the nibbles of a. Here byte
// j of all 16 entries is one vector, a slice. A swizzle then looks up 16 nibbles at once inside a register, and no
// address depends on an operand. One swizzle does 512 one-bit products, where the widest integer product does 228.
#include "field/binary/blocks.h"

enum { SLICED_LIMBS = (SLICES + 15) / 16, COLUMNS = 2 * BLOCK_WORDS };

// An engine that is recent enough for relaxed SIMD keeps the order of the code, so ordering hints help it. Older V8
// chooses its own order, and is slower with the hints.
#ifdef __wasm_relaxed_simd__
enum { RECENT_ENGINE = 1 };
#else
enum { RECENT_ENGINE = 0 };
#endif

// The relaxed and the plain swizzle differ only for indices above 15, which never occur here. On x86 the plain one
// spends a second instruction on handling them.
INLINE limb look_up(limb table, limb nibbles) {
#ifdef __wasm_relaxed_simd__
  return (limb)wasm_i8x16_relaxed_swizzle((v128_t)table, (v128_t)nibbles);
#else
  return (limb)wasm_i8x16_swizzle((v128_t)table, (v128_t)nibbles);
#endif
}

// Takes units of `bytes` bytes from the two operands in turn, out of their lower or upper halves. Each of these
// shuffles is one machine instruction.
INLINE limb interleave(limb first, limb second, int bytes, bool upper) {
  v128_t a = (v128_t)first, b = (v128_t)second;
  if (bytes == 1)
    return (limb)(upper ? wasm_i8x16_shuffle(a, b, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31)
                        : wasm_i8x16_shuffle(a, b, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23));
  if (bytes == 2)
    return (limb)(upper ? wasm_i16x8_shuffle(a, b, 4, 12, 5, 13, 6, 14, 7, 15)
                        : wasm_i16x8_shuffle(a, b, 0, 8, 1, 9, 2, 10, 3, 11));
  if (bytes == 4)
    return (limb)(upper ? wasm_i32x4_shuffle(a, b, 2, 6, 3, 7) : wasm_i32x4_shuffle(a, b, 0, 4, 1, 5));
  return (limb)(upper ? wasm_i64x2_shuffle(a, b, 1, 3) : wasm_i64x2_shuffle(a, b, 0, 2));
}

// The nibbles of one word of a, a byte each.
INLINE limb nibbles_of(const limb *a, int word) {
  limb bits = a[word / 2];
  return interleave(bits, bits >> 4, 1, word % 2) & 0x0f0f0f0f0f0f0f0f;
}

// The 16 slices of one limb, given that limb of b, x b, x^2 b and x^3 b. Each round doubles every slice's entries: the
// new ones are the old ones plus the next row's byte.
INLINE void slice_limb(limb *slices, int wanted, const limb rows[4]) {
  limb entries[16] = {0}, copies[4][16];
  UNROLLED
  for (int row = 0; row < 4; row++)
    copies[row][0] = rows[row];
  UNROLLED
  for (int round = 0; round < 4; round++) {
    int bytes = 1 << round;
    UNROLLED
    for (int i = 2 * bytes - 1; i >= 0; i--) {
      entries[i] = interleave(entries[i / 2], entries[i / 2] ^ copies[round][i / 2], bytes, i % 2);
      UNROLLED
      for (int row = round + 1; row < 4; row++)
        copies[row][i] = interleave(copies[row][i / 2], copies[row][i / 2], bytes, i % 2);
    }
  }
  UNROLLED
  for (int i = 0; i < 16; i++)
    if (i < wanted)
      slices[i] = entries[i];
}

INLINE void slice_table(limb slices[SLICES], const limb *b) {
  UNROLLED
  for (int i = 0; i < SLICED_LIMBS; i++) {
    limb near[3] = {limb_or_zero(b, BLOCK_LIMBS, i - 1), limb_or_zero(b, BLOCK_LIMBS, i)}, rows[4];
    UNROLLED
    for (int row = 0; row < 4; row++)
      rows[row] = limb_at_bit(near + 1, -row);
    slice_limb(slices + 16 * i, SLICES - 16 * i, rows);
  }
}

// A column is one word of the product, in 16-bit lanes: a byte from the low nibbles of a, then one from the high.
// One step of Horner's rule moves all of it up by a byte, and adds the products with `count` slices, a word apart.
INLINE void comb_step(limb columns[COLUMNS], const limb nibbles[BLOCK_WORDS], const limb *slices, int count) {
  UNROLLED
  for (int k = COLUMNS - 1; k >= 0; k--) {
    v128_t below = (v128_t)limb_or_zero(columns, COLUMNS, k - 1);
    columns[k] = (limb)wasm_i16x8_shuffle(below, (v128_t)columns[k], 7, 8, 9, 10, 11, 12, 13, 14);
  }
  UNROLLED
  for (int j = 0; j < count; j++) {
    UNROLLED
    for (int i = 0; i < BLOCK_WORDS; i++) {
      columns[i + j] ^= look_up(slices[8 * j], nibbles[i]);
      // One slice at a time, so that four words' columns stay in registers.
      if (RECENT_ENGINE && BLOCK_WORDS == 4)
        __asm__ volatile("" : "+r"(columns[i + j]));
    }
  }
}

INLINE void comb_product(limb product[BLOCK_PRODUCT_LIMBS], const limb a[BLOCK_LIMBS], const limb slices[SLICES]) {
  limb nibbles[BLOCK_WORDS], columns[COLUMNS];
  UNROLLED
  for (int i = 0; i < BLOCK_WORDS; i++) {
    nibbles[i] = nibbles_of(a, i);
    columns[2 * i] = columns[2 * i + 1] = (limb){0};
  }
  // A recent engine gets the first step on its own, because that step has only zeros to move. The two loops are not
  // unrolled, since that spills more registers and runs slower.
  if (RECENT_ENGINE)
    comb_step(columns, nibbles, slices + 7, SLICES / 8);
  for (int byte = 7 - RECENT_ENGINE; byte >= SLICES % 8; byte--)
    comb_step(columns, nibbles, slices + byte, SLICES / 8);
  for (int byte = SLICES % 8 - 1; byte >= 0; byte--)
    comb_step(columns, nibbles, slices + byte, SLICES / 8 + 1);

  limb high[BLOCK_WORDS + 1];
  high[0] = (limb){0};
  UNROLLED
  for (int i = 0; i < BLOCK_WORDS; i++) {
    v128_t first = (v128_t)columns[2 * i], second = (v128_t)columns[2 * i + 1], low_byte = wasm_i16x8_splat(0xff);
    high[i + 1] = (limb)wasm_u8x16_narrow_i16x8(wasm_u16x8_shr(first, 8), wasm_u16x8_shr(second, 8));
    product[i] = (limb)wasm_u8x16_narrow_i16x8(first & low_byte, second & low_byte) ^ limb_at_bit(high + i + 1, -4);
  }
}

INLINE void block_product(limb product[BLOCK_PRODUCT_LIMBS], const limb a[BLOCK_LIMBS], const limb b[BLOCK_LIMBS]) {
  limb slices[SLICES];
  slice_table(slices, b);
  comb_product(product, a, slices);
}

OUTLINED void fe_prepare(fe_factor *r, const fe *a) {
  limb parts[BLOCK_PARTS][BLOCK_LIMBS];
  split_into_parts(parts, a);
  for (int i = 0; i < BLOCKS; i++) {
    limb *own = r->slices[part_index(i, i)];
    slice_table(own, parts[part_index(i, i)]);
    // A table is linear in its operand, so the table of a sum of blocks is the XOR of their tables.
    for (int j = 0; j < i; j++) {
      limb *sum = r->slices[part_index(i, j)];
      const limb *other = r->slices[part_index(j, j)];
      UNROLLED
      for (int slice = 0; slice < SLICES; slice++)
        sum[slice] = own[slice] ^ other[slice];
    }
  }
}

OUTLINED void fe_mul_prepared(fe *r, const fe *a, const fe_factor *b) {
  limb parts[BLOCK_PARTS][BLOCK_LIMBS], products[BLOCK_PARTS][BLOCK_PRODUCT_LIMBS];
  split_into_parts(parts, a);
  for (int part = 0; part < BLOCK_PARTS; part++)
    comb_product(products[part], parts[part], b->slices[part]);
  join_and_reduce(r, products);
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  if (BLOCKS == 1) {
    multiply_by_blocks(r, a, b);
    return;
  }
  fe_factor prepared;
  fe_prepare(&prepared, b);
  fe_mul_prepared(r, a, &prepared);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  const limb nibble_squares = {0x1514111005040100, 0x5554515045444140};
  unreduced square;
  UNROLLED
  for (int i = 0; i < WORDS; i++)
    square.limb[i] = look_up(nibble_squares, nibbles_of(a->limb, i));
  clear_from(&square, WORDS);
  reduce(r, &square);
}
