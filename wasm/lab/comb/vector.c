// Algorithm 5 on 128-bit vectors, with its table in memory, so not for secrets. A shift by a byte is one shuffle and a
// shift by a nibble is four instructions, so the low and the high nibbles of a are combed apart and joined at the end.
#include "field/binary/reduce.h"
#include "lab/comb/loops.h"

enum { ELEMENT_BYTES = (FIELD_BITS + 7) / 8 };
_Static_assert(FIELD_BITS + 3 <= LIMBS * LIMB_BITS, "a table entry fits an element");

INLINE void build_table(fe table[16], const fe *b) {
  UNROLLED
  for (int i = 0; i < LIMBS; i++) {
    limb near[3] = {i > 0 ? b->limb[i - 1] : (limb){0}, b->limb[i]};
    table[0].limb[i] = (limb){0};
    UNROLLED
    for (int bit = 0; bit < 4; bit++) {
      limb shifted = limb_at_bit(near + 1, -bit);
      UNROLLED
      for (int u = 0; u < 1 << bit; u++)
        table[(1 << bit) + u].limb[i] = table[u].limb[i] ^ shifted;
    }
  }
}

// One step of Horner's rule: up by a byte, then one byte from each of `count` limbs of a.
INLINE void comb_step_var(limb sum[2 * LIMBS], const uint8_t *bytes, int count, int nibble, const fe table[16]) {
  UNROLLED
  for (int k = WORDS - 1; k >= 0; k--) {
    v128_t below = (v128_t)(k > 0 ? sum[k - 1] : (limb){0});
    sum[k] =
        (limb)wasm_i8x16_shuffle(below, (v128_t)sum[k], 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30);
  }
  UNROLLED
  for (int i = 0; i < count; i++) {
    const fe *entry = &table[bytes[16 * i] >> 4 * nibble & 15];
    UNROLLED
    for (int k = 0; k < LIMBS; k++)
      sum[i + k] ^= entry->limb[k];
  }
}

INLINE void comb_nibbles_var(limb sum[2 * LIMBS], const fe *a, int nibble, const fe table[16]) {
  UNROLLED
  for (int k = 0; k < 2 * LIMBS; k++)
    sum[k] = (limb){0};
  for (int byte = 15; byte >= ELEMENT_BYTES % 16; byte--)
    comb_step_var(sum, (const uint8_t *)a + byte, ELEMENT_BYTES / 16, nibble, table);
  for (int byte = ELEMENT_BYTES % 16 - 1; byte >= 0; byte--)
    comb_step_var(sum, (const uint8_t *)a + byte, ELEMENT_BYTES / 16 + 1, nibble, table);
}

static void vector_comb_var(fe *r, const fe *a, const fe *b) {
  fe table[16];
  limb high[2 * LIMBS + 1];
  unreduced product;
  build_table(table, b);
  high[0] = (limb){0};
  comb_nibbles_var(high + 1, a, 1, table);
  comb_nibbles_var(product.limb, a, 0, table);
  UNROLLED
  for (int k = 0; k < WORDS; k++)
    product.limb[k] ^= limb_at_bit(high + 1 + k, -4);
  clear_from(&product, WORDS);
  reduce(r, &product);
}

PAIR_LOOP(loop_vector_comb, vector_comb_var)
TABLE_BYTES(vector_comb, sizeof(fe[16]))
