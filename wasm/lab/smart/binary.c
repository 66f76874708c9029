// Characteristic two, apart from products.
#include "lab/smart/euclid.h"
#include "lab/smart/words.h"

void fe_add(fe *r, const fe *a, const fe *b) {
  words_xor(r->word, a->word, b->word, field.words);
}

INLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  fe_add(r, a, b);
}

INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  static const fe zero;
  fe_add(r, a_times & 1 ? a : &zero, b_times & 1 ? b : &zero);
}

bool fe_sqrt_var(fe *r, const fe *a) {
  *r = *a;
  for (unsigned i = 1; i < field.degree; i++)
    fe_sqr(r, r);
  return true;
}

INLINED void euclid_subtract(fe *a, const fe *b) {
  fe_add(a, a, b);
}

INLINED void euclid_halve(fe *a) {
  if (a->word[0] & 1)
    fe_add(a, a, &field.modulus);
  words_halve(a->word, 0, field.words);
}
