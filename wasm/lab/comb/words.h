// López and Dahab's view of an element, as s words of w bits, and their Algorithm 2. The file that includes this sets
// WORD_BITS, and may define COUNTED. The polynomial is compiled in and loops over words are unrolled, as in Remark 1.
#pragma once

#include "field/field.h"

#if WORD_BITS == 32
typedef uint32_t __attribute__((may_alias)) word;
#else
typedef chunk word;
#endif

#define WORDS_FOR(bits) (((bits) + WORD_BITS - 1) / WORD_BITS)

enum { DEGREE = FIELD_BITS, ELEMENT_WORDS = WORDS_FOR(DEGREE), PRODUCT_WORDS = WORDS_FOR(2 * DEGREE - 1) };

// Table 1's units: an XOR is on one word, and a SHIFT is on a whole element, so that shifting a product is two.
#ifdef COUNTED
static struct {
  uint32_t xors, shifts;
} tally;
#define TALLY(kind, amount) (tally.kind += (amount))
#else
#define TALLY(kind, amount) ((void)0)
#endif

INLINE void add_word(word *to, word addend) {
  TALLY(xors, 1);
  *to ^= addend;
}

INLINE void add_words(word *to, const word *addend, int count) {
  UNROLLED
  for (int i = 0; i < count; i++)
    add_word(&to[i], addend[i]);
}

// r = a x^bits, for fewer bits than a word has. r may be a.
INLINE void shift_words(word *r, const word *a, int count, int bits) {
  TALLY(shifts, count < PRODUCT_WORDS ? 1 : 2);
  UNROLLED
  for (int i = count - 1; i >= 0; i--)
    r[i] = a[i] << bits | (i > 0 ? a[i - 1] >> (WORD_BITS - bits) : 0);
}

// Copies `count` words and pads them with zeros to `total`.
INLINE void copy_words(word *r, int total, const word *a, int count) {
  UNROLLED
  for (int i = 0; i < total; i++)
    r[i] = i < count ? a[i] : 0;
}

INLINE const word *words_of(const fe *a) {
  return (const word *)a;
}

INLINE void store_words(fe *r, const word *a) {
  copy_words((word *)r, sizeof(fe) / sizeof(word), a, ELEMENT_WORDS);
}

// t = t + piece x^position g, where f = x^m + g and the piece has `bits` bits. Words that it cannot reach are skipped.
INLINE void add_times_lower_terms(word *t, word piece, int bits, int position) {
  UNROLLED
  for (int term = 0; term <= MIDDLE_TERMS; term++) {
    if (term < MIDDLE_TERMS && !field.middle[term])
      continue;
    int bit = position + (term < MIDDLE_TERMS ? (int)field.middle[term] : 0), shift = bit % WORD_BITS;
    add_word(&t[bit / WORD_BITS], piece << shift);
    if (shift + bits > WORD_BITS)
      add_word(&t[bit / WORD_BITS + 1], piece >> (WORD_BITS - shift));
  }
}

// Algorithm 2, a word at a time from the top. Folding a word must change only lower words, so the second term of f must
// be more than a word below x^m.
INLINE void reduce_words(fe *r, word t[PRODUCT_WORDS]) {
  CHECK(field.middle[0] < DEGREE - WORD_BITS);
  _Static_assert(DEGREE % WORD_BITS != 0, "x^m lies in an element's top word");
  UNROLLED
  for (int i = PRODUCT_WORDS - 1; i >= ELEMENT_WORDS; i--)
    add_times_lower_terms(t, t[i], WORD_BITS, i * WORD_BITS - DEGREE);
  word excess = t[ELEMENT_WORDS - 1] >> DEGREE % WORD_BITS;
  add_word(&t[ELEMENT_WORDS - 1], excess << DEGREE % WORD_BITS);
  add_times_lower_terms(t, excess, WORD_BITS - DEGREE % WORD_BITS, 0);
  store_words(r, t);
}
