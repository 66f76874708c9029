// For a representation whose words are the element's own integer.
#include "lab/smart/euclid.h"

void fe_load(fe *r, const number in[1]) {
  memcpy(r->word, in->word, sizeof *r);
}

void fe_store(number out[1], const fe *a) {
  store_words(out, a);
}

void fe_inv(fe *r, const fe *a) {
  divide_var(r, &(fe){{1}}, a);
}
