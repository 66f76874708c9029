// The operations that are the same in all four representations.
#include "field/field.h"
#include "lab/smart/words.h"

void fe_set_one(fe *r) {
  fe_load(r, &(number){{1}});
}

bool fe_is_zero_var(const fe *a) {
  return words_equal(a->word, 0, field.words);
}

choice fe_is_zero(const fe *a) {
  return fe_is_zero_var(a) ? ~0U : 0;
}

void store_words(number *out, const fe *a) {
  for (unsigned i = 0; i < NUMBER_WORDS; i++)
    out->word[i] = i < field.words ? a->word[i] : 0;
}
