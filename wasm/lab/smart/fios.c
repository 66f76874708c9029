// Montgomery's product by finely integrated operand scanning (Koc, Acar and Kaliski): one inner loop adds a word's
// product and its reduction together, each with a carry of its own. 2 n^2 + n word products for n words.
#include "field/field.h"

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  unsigned words = field.words;
  fe sum = {0}; // with `top`, below 2 p after every row
  uint32_t top = 0;
  for (unsigned i = 0; i < words; i++) {
    uint64_t digit = b->word[i];
    uint64_t product = digit * a->word[0] + sum.word[0];
    uint64_t m = (uint32_t)product * field.negated_inverse;
    uint64_t reduced = m * field.modulus.word[0] + (uint32_t)product;
    for (unsigned j = 1; j < words; j++) {
      product = digit * a->word[j] + sum.word[j] + (product >> 32);
      reduced = m * field.modulus.word[j] + (uint32_t)product + (reduced >> 32);
      sum.word[j - 1] = (uint32_t)reduced;
    }
    uint64_t last = top + (product >> 32) + (reduced >> 32);
    sum.word[words - 1] = (uint32_t)last;
    top = (uint32_t)(last >> 32);
  }
  subtract_once_var(r, &sum, top);
}
