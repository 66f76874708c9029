// Reduction modulo any trinomial or pentanomial f = x^m + g, by shifts that depend on f alone.
#pragma once

#include "field/field.h"

// A product, padded with zeros because the reduction reads past its end when it reads from bit m up.
typedef struct {
  limb limb[2 * LIMBS + 2];
} unreduced;

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

INLINE limb limb_at_word(const limb *a, int word) {
  const limb *at = a + (word >> 1);
  return word & 1 ? (limb)wasm_i64x2_shuffle((v128_t)at[0], (v128_t)at[1], 1, 2) : at[0];
}
#else
INLINE limb limb_at_word(const limb *a, int word) {
  return a[word];
}
#endif

// Returns the limb that starts at that bit of a, which may be negative. It may read one word past that limb.
INLINE limb limb_at_bit(const limb *a, int bit) {
  int shift = bit & 63;
  limb low = limb_at_word(a, bit >> 6);
  return shift ? low >> shift ^ limb_at_word(a, (bit >> 6) + 1) << (64 - shift) : low;
}

#ifdef FIELD_CONSTANTS
#define REDUCTION INLINE
#define UNROLLED_IF_TUNED UNROLLED
#else
#define REDUCTION static OUTLINED
#define UNROLLED_IF_TUNED
#endif

// The quotient by f is the product's part from x^m up, divided by 1 + h for h = g / x^m. The division multiplies by 1 /
// (1 + h) = (1 + h)(1 + h^2)(1 + h^4)..., in which each factor is as sparse as f. One factor is enough when g has at
// most half the degree of f, and ten are always enough.
REDUCTION void reduce(fe *r, const unreduced *product) {
  int m = (int)field.degree;
  limb padded[2 * LIMBS + 2];
  limb *quotient = padded + LIMBS;
  UNROLLED
  for (int i = -LIMBS; i < LIMBS + 2; i++)
    quotient[i] = i >= 0 && i < LIMBS ? limb_at_bit(product->limb + i, m) : (limb){0};

  UNROLLED_IF_TUNED
  for (int power = 1; power * (m - (int)field.middle[0]) < m - 1; power *= 2) {
    UNROLLED_IF_TUNED
    for (int i = 0; i < LIMBS; i++) {
      int left = m - 1 - i * LIMB_BITS;
      if (power * (m - (int)field.middle[0]) >= left)
        break;
      limb sum = quotient[i];
      UNROLLED
      for (int term = 0; term < MIDDLE_TERMS; term++) {
        int shift = power * (m - (int)field.middle[term]);
        if (shift < left)
          sum ^= limb_at_bit(quotient + i, shift);
      }
      quotient[i] = sum;
    }
  }

  limb remainder[LIMBS];
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    remainder[i] = product->limb[i] ^ quotient[i];
  UNROLLED_IF_TUNED
  for (int term = 0; term < MIDDLE_TERMS && field.middle[term]; term++) {
    UNROLLED
    for (int i = 0; i < LIMBS; i++)
      remainder[i] ^= limb_at_bit(quotient + i, -(int)field.middle[term]);
  }
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = remainder[i] & limb_of_number(&field.largest, i);
}

INLINE void clear_from(unreduced *product, int first) {
  UNROLLED
  for (int i = first; i < 2 * LIMBS + 2; i++)
    product->limb[i] = (limb){0};
}
