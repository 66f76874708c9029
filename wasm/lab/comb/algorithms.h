// The multiplications of López and Dahab's paper. They branch on a or index memory by it, so none is for secrets.
#pragma once

#include "lab/comb/words.h"

// Algorithm 1. Adding f touches only the words where it has a term, as Table 1 assumes.
INLINE void shift_and_add_var(fe *r, const fe *a, const fe *b) {
  word f[ELEMENT_WORDS] = {1}, c[ELEMENT_WORDS], addend[ELEMENT_WORDS];
  f[DEGREE / WORD_BITS] |= (word)1 << DEGREE % WORD_BITS;
  UNROLLED
  for (int term = 0; term < MIDDLE_TERMS; term++)
    f[field.middle[term] / WORD_BITS] |= (word)1 << field.middle[term] % WORD_BITS;
  copy_words(c, ELEMENT_WORDS, NULL, 0);
  copy_words(addend, ELEMENT_WORDS, words_of(b), ELEMENT_WORDS);

  for (int i = ELEMENT_WORDS - 1, top = (DEGREE - 1) % WORD_BITS; i >= 0; i--, top = WORD_BITS - 1) {
    word bits = words_of(a)[i];
    for (word bit = (word)1 << top; bit; bit >>= 1) {
      shift_words(c, c, ELEMENT_WORDS, 1);
      if (bits & bit)
        add_words(c, addend, ELEMENT_WORDS);
      if (c[DEGREE / WORD_BITS] >> DEGREE % WORD_BITS) {
        UNROLLED
        for (int k = 0; k < ELEMENT_WORDS; k++)
          if (f[k])
            add_word(&c[k], f[k]);
      }
    }
  }
  store_words(r, c);
}

// Algorithm 2 alone: it reduces the words of `low`, followed by as many of `high` as a product has room for.
INLINE void reduce_joined(fe *r, const fe *low, const fe *high) {
  word t[PRODUCT_WORDS];
  copy_words(t, ELEMENT_WORDS, words_of(low), ELEMENT_WORDS);
  copy_words(t + ELEMENT_WORDS, PRODUCT_WORDS - ELEMENT_WORDS, words_of(high), ELEMENT_WORDS);
  reduce_words(r, t);
}

// Algorithm 4: one bit of every word of a between shifts.
INLINE void comb_var(fe *r, const fe *a, const fe *b) {
  word t[2 * ELEMENT_WORDS], addend[ELEMENT_WORDS];
  copy_words(t, 2 * ELEMENT_WORDS, NULL, 0);
  copy_words(addend, ELEMENT_WORDS, words_of(b), ELEMENT_WORDS);
  for (word bit = (word)1 << (WORD_BITS - 1);; bit >>= 1) {
    UNROLLED
    for (int i = 0; i < ELEMENT_WORDS; i++)
      if (words_of(a)[i] & bit)
        add_words(t + i, addend, ELEMENT_WORDS);
    if (bit == 1)
      break;
    shift_words(t, t, PRODUCT_WORDS, 1);
  }
  reduce_words(r, t);
}

// An entry u b has up to `window` - 1 more bits than b, which at m = 191 is one more word.
#define ENTRY_WORDS(window) WORDS_FOR(DEGREE + (window) - 1)

// table[u] = u b for u below 16, in 3 shifts and 11 additions.
INLINE void sixteen_multiples(word *table, int width, const word *b) {
  copy_words(table, width, NULL, 0);
  copy_words(table + width, width, b, width);
  UNROLLED
  for (int power = 2; power < 16; power *= 2) {
    shift_words(table + power * width, table + power / 2 * width, width, 1);
    UNROLLED
    for (int u = 1; u < power; u++) {
      copy_words(table + (power + u) * width, width, table + u * width, width);
      add_words(table + (power + u) * width, table + power * width, width);
    }
  }
}

// Step 3 of Algorithm 5, for a window that `parts` tables share, one after the other. Windows above the degree are
// always zero, and Table 1 does not count them.
INLINE void comb_windows_var(fe *r, const fe *a, const word *tables, int window, int parts) {
  int width = ENTRY_WORDS(window), part_bits = window / parts;
  word t[2 * ELEMENT_WORDS + 1];
  copy_words(t, 2 * ELEMENT_WORDS + 1, NULL, 0);
  for (int bit = WORD_BITS - window;; bit -= window) {
    UNROLLED
    for (int i = 0; i < ELEMENT_WORDS; i++) {
      if (i == ELEMENT_WORDS - 1 && i * WORD_BITS + bit >= DEGREE)
        continue;
      UNROLLED
      for (int part = 0; part < parts; part++) {
        unsigned u = words_of(a)[i] >> bit >> part * part_bits & ((1U << part_bits) - 1);
        add_words(t + i, tables + ((part << part_bits) + u) * width, width);
      }
    }
    if (bit == 0)
      break;
    shift_words(t, t, PRODUCT_WORDS, window);
  }
  reduce_words(r, t);
}

typedef word window_table[16 * ENTRY_WORDS(4)];

// Algorithm 5.
INLINE void window_comb_var(fe *r, const fe *a, const fe *b) {
  window_table table;
  word padded[ENTRY_WORDS(4)];
  copy_words(padded, ENTRY_WORDS(4), words_of(b), ELEMENT_WORDS);
  sixteen_multiples(table, ENTRY_WORDS(4), padded);
  comb_windows_var(r, a, table, 4, 1);
}

// Remark 2: for a b that is known in advance, 256 multiples, or 16 for each nibble of the window.
typedef struct {
  word by_nibble[32 * ENTRY_WORDS(8)];
  word by_byte[256 * ENTRY_WORDS(8)];
} fixed_operand;

INLINE void fix_operand(fixed_operand *fixed, const fe *b) {
  enum { WIDTH = ENTRY_WORDS(8) };
  word padded[WIDTH];
  copy_words(padded, WIDTH, words_of(b), ELEMENT_WORDS);
  for (int part = 0; part < 2; part++) {
    sixteen_multiples(fixed->by_nibble + 16 * part * WIDTH, WIDTH, padded);
    shift_words(padded, padded, WIDTH, 4);
  }
  for (int u = 0; u < 256; u++) {
    copy_words(fixed->by_byte + u * WIDTH, WIDTH, fixed->by_nibble + u % 16 * WIDTH, WIDTH);
    add_words(fixed->by_byte + u * WIDTH, fixed->by_nibble + (16 + u / 16) * WIDTH, WIDTH);
  }
}

INLINE void fixed_comb_var(fe *r, const fe *a, const fixed_operand *b) {
  comb_windows_var(r, a, b->by_byte, 8, 1);
}

INLINE void fixed_nibble_comb_var(fe *r, const fe *a, const fixed_operand *b) {
  comb_windows_var(r, a, b->by_nibble, 8, 2);
}
