#include "multiply/odd_digits.h"

OUTLINED void make_odd(odd_scalar *r, const number *k) {
  number complement;
  number_sub(&complement, &order.n, k);
  r->negative = ~mask_from_bit(k->word[0] & 1);
  number_select(&r->magnitude, r->negative, &complement, k);
}

// A digit is its window and the next bit up, made odd, less 2^width. The top one has no next bit and stays positive.
odd_digit odd_digit_at(const odd_scalar *k, unsigned bits, unsigned position, unsigned width) {
  uint32_t window = number_bits(&k->magnitude, position + 1, width);
  uint32_t positive = window >> (width - 1) | (position + width >= bits);
  mask negative = ~mask_from_bit(positive);
  return (odd_digit){(window ^ negative) & ((1U << (width - 1)) - 1), negative ^ k->negative};
}

#if FIELD_LANES == 1

// A few chunks of every entry at a time, so that what has been found stays in registers.
OUTLINED void scan_table(affine *r, const affine *table, unsigned count, odd_digit digit) {
  enum { CHUNKS = sizeof(affine) / sizeof(chunk), PASSES = (CHUNKS + 5) / 6, WIDTH = (CHUNKS + PASSES - 1) / PASSES };
  UNROLLED
  for (int first = 0; first < CHUNKS; first += WIDTH) {
    int width = CHUNKS - first < WIDTH ? CHUNKS - first : WIDTH;
    uint64_t found[WIDTH] = {0};
    // The wanted entry's bit reaches the top just at its turn.
    uint64_t turn = 1ULL << 63 >> digit.index;
    for (const affine *entry = table; entry != table + count; entry += 2) {
      UNROLLED
      for (int next = 0; next < 2; next++, turn += turn) {
        __asm__("" : "+r"(turn));
        uint64_t wanted = (uint64_t)((int64_t)turn >> 63);
        __asm__("" : "+r"(wanted));
        UNROLLED
        for (int i = 0; i < width; i++)
          found[i] |= wanted & ((const chunk *)(entry + next))[first + i];
      }
    }
    UNROLLED
    for (int i = 0; i < width; i++)
      ((chunk *)r)[first + i] = found[i];
  }
  affine_negate_if(r, digit.negative, r);
}

OUTLINED void add_digit_var(point *r, const affine *table, odd_digit digit) {
  affine negated;
  const affine *addend = &table[digit.index];
  if (digit.negative) {
    affine_negate_if(&negated, digit.negative, addend);
    addend = &negated;
  }
  point_add_affine_var(r, r, addend);
}

#endif
