// Montgomery's product by coarsely integrated operand scanning (Koc, Acar and Kaliski): one inner loop adds a word's
// product, and a second reduces it. 2 n^2 + n word products for n words.
#include "field/field.h"

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  unsigned words = field.words;
  fe sum = {0}; // with `top`, below 2 p after every row
  uint64_t top = 0;
  for (unsigned i = 0; i < words; i++) {
    uint64_t digit = b->word[i];
    uint64_t column = 0;
    for (unsigned j = 0; j < words; j++) {
      column = digit * a->word[j] + sum.word[j] + (column >> 32);
      sum.word[j] = (uint32_t)column;
    }
    top += column >> 32;

    uint64_t m = sum.word[0] * field.negated_inverse;
    column = m * field.modulus.word[0] + sum.word[0];
    for (unsigned j = 1; j < words; j++) {
      column = m * field.modulus.word[j] + sum.word[j] + (column >> 32);
      sum.word[j - 1] = (uint32_t)column;
    }
    top += column >> 32;
    sum.word[words - 1] = (uint32_t)top;
    top >>= 32;
  }
  subtract_once_var(r, &sum, (uint32_t)top);
}
