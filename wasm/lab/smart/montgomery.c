// Into and out of Montgomery's form, for either way of multiplying.
#include "lab/smart/euclid.h"

void fe_load(fe *r, const number in[1]) {
  memcpy(r->word, in->word, sizeof *r);
  fe_mul(r, r, &field.r_squared);
}

void fe_store(number out[1], const fe *a) {
  fe plain = {{1}};
  fe_mul(&plain, a, &plain);
  store_words(out, &plain);
}

// R^2 / (a R) is the inverse in the same form.
void fe_inv(fe *r, const fe *a) {
  divide_var(r, &field.r_squared, a);
}
