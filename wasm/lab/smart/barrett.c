// A schoolbook product and Barrett's reduction: Algorithm 14.42 of the Handbook of Applied Cryptography, with both of
// its products cut to the columns that matter. For n words it takes 2 n^2 + 4 n word products, where Montgomery's
// method takes 2 n^2 + n.
#include "field/field.h"
#include "lab/smart/words.h"

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  unsigned words = field.words;
  uint32_t product[2 * NUMBER_WORDS] = {0};
  words_multiply(product, a->word, b->word, words);

  // Columns n - 1 and up of the product's top n + 1 words times the reciprocal. From the third on they are the
  // quotient, too small by at most 3.
  uint32_t estimate[NUMBER_WORDS + 3] = {0};
  for (unsigned i = 0; i <= words; i++) {
    unsigned skipped = i < words ? words - 1 - i : 0;
    estimate[i + 2] = words_add_multiple(&estimate[i + skipped + 1 - words], &field.reciprocal[skipped],
                                         product[words - 1 + i], words + 1 - skipped);
  }

  // The quotient is below p. The remainder fits n + 1 words, so higher columns cancel.
  const uint32_t *quotient = &estimate[2];
  uint32_t multiple[NUMBER_WORDS + 1] = {0};
  multiple[words] = words_add_multiple(multiple, field.modulus.word, quotient[0], words);
  for (unsigned i = 1; i < words; i++)
    words_add_multiple(&multiple[i], field.modulus.word, quotient[i], words + 1 - i);
  uint32_t top = product[words] - multiple[words] - words_sub(r->word, product, multiple, words);
  while (top || !words_are_below(r->word, field.modulus.word, words))
    top -= words_sub(r->word, r->word, field.modulus.word, words);
}
