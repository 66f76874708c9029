// What the prime fields' representations share: everything but products and conversions.
#include "lab/smart/euclid.h"
#include "lab/smart/words.h"

INLINED void subtract_once_var(fe *r, const fe *a, uint32_t top) {
  unsigned words = field.words;
  if (top || !words_are_below(a->word, field.modulus.word, words))
    words_sub(r->word, a->word, field.modulus.word, words);
  else if (r != a)
    words_copy(r->word, a->word, words);
}

void fe_add(fe *r, const fe *a, const fe *b) {
  subtract_once_var(r, r, words_add(r->word, a->word, b->word, field.words));
}

void fe_sub(fe *r, const fe *a, const fe *b) {
  if (words_sub(r->word, a->word, b->word, field.words))
    words_add(r->word, r->word, field.modulus.word, field.words);
}

uint32_t fe_parity(const fe *a) {
  number value;
  fe_store(&value, a);
  return value.word[0] & 1;
}

INLINED void euclid_subtract(fe *a, const fe *b) {
  words_sub(a->word, a->word, b->word, field.words);
}

INLINED void euclid_halve(fe *a) {
  words_halve(a->word, a->word[0] & 1 ? words_add(a->word, a->word, field.modulus.word, field.words) : 0, field.words);
}
