// p = 2^192 - 2^64 - 1 only: a schoolbook product, and Solinas's reduction of a generalised Mersenne prime.
#include "field/field.h"
#include "lab/smart/words.h"

// With 64-bit pieces A5 .. A0, the product is (A2, A1, A0) + (0, A3, A3) + (A4, A4, 0) + (A5, A5, A5), below 4 p.
INLINE void reduce(fe *r, const uint32_t *product) {
  uint64_t column = 0;
  UNROLLED
  for (int i = 0; i < 6; i++) {
    column = (column >> 32) + product[i] + product[10 + i % 2];
    column += i < 4 ? product[6 + i % 2] : 0;
    column += i >= 2 ? product[8 + i % 2] : 0;
    r->word[i] = (uint32_t)column;
  }
  // What overflows folds in the same way, as 2^192 = 2^64 + 1. That can carry once more, which leaves less than 2 p.
  uint32_t overflow = (uint32_t)(column >> 32);
  column = 0;
  UNROLLED
  for (int i = 0; i < 6; i++) {
    column = (column >> 32) + r->word[i] + (i == 0 || i == 2 ? overflow : 0);
    r->word[i] = (uint32_t)column;
  }
  subtract_once_var(r, r, (uint32_t)(column >> 32));
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  uint32_t product[2 * NUMBER_WORDS] = {0};
  words_multiply(product, a->word, b->word, field.words);
  reduce(r, product);
}
