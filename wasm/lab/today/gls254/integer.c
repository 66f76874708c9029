// Converts between an element, whose halves are 128 bits apart, and its integer, where they are 127 bits apart.
#include "field/field.h"

void fe_load(fe *r, const number in[1]) {
  const chunk *w = (const chunk *)in;
  set_halves(r, (word_pair){w[0], w[1] & INT64_MAX}, (word_pair){w[1] >> 63 | w[2] << 1, w[2] >> 63 | w[3] << 1});
}

void fe_store(number out[1], const fe *a) {
  word_pair c0 = half_of(a, 0), c1 = half_of(a, 1);
  set_halves((fe *)out, (word_pair){c0[0], c0[1] | c1[0] << 63}, (word_pair){c1[0] >> 1 | c1[1] << 63, c1[1] >> 1});
}
