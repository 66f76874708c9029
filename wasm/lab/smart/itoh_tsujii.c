// Inversion in an optimal extension field, after Itoh and Tsujii. The product of an element's other conjugates, times
// the element, is its norm, which lies in GF(p). For m = 6 that takes 3 products, 4 Frobenius maps and one word's
// inverse.
#include "field/field.h"

// r = a^(p^power). r must not alias a.
static void frobenius(fe *r, const fe *a, unsigned power) {
  const frobenius_map *map = &field.frobenius[power];
  for (unsigned j = 0; j < field.words; j++)
    r->word[map->place[j]] = subfield_reduce_var((int64_t)a->word[j] * map->factor[j]);
}

// Returns the size of the Frobenius maps that fe_inv reads. There is one for each bit of m - 1 below the top, and it
// has a factor and a place for each coefficient.
EXPORT size_t field_table_bytes(void) {
  unsigned maps = field.words > 2 ? 31 - __builtin_clz(field.words - 1) : 1;
  return maps * field.words * 2 * sizeof(uint32_t);
}

// The extended Euclidean algorithm. The inverse of 0 is 0.
static uint32_t subfield_invert_var(uint32_t a) {
  int64_t factor = 0, next_factor = 1;
  for (uint32_t remainder = field.p; a != 0;) {
    uint32_t quotient = remainder / a, rest = remainder - quotient * a;
    int64_t rest_factor = factor - quotient * next_factor;
    remainder = a;
    a = rest;
    factor = next_factor;
    next_factor = rest_factor;
  }
  return (uint32_t)(factor < 0 ? factor + field.p : factor);
}

void fe_inv(fe *r, const fe *a) {
  unsigned m = field.words;
  // conjugates = a^(p + p^2 + ... + p^count). Each turn appends the next bit of m - 1 to `count`.
  fe conjugates, t;
  frobenius(&conjugates, a, 1);
  for (unsigned count = 1, bit = 31 - __builtin_clz(m - 1); bit-- > 0; count = (m - 1) >> bit) {
    frobenius(&t, &conjugates, count);
    fe_mul(&conjugates, &conjugates, &t);
    if ((m - 1) >> bit & 1) {
      fe_mul(&t, &conjugates, a);
      frobenius(&conjugates, &t, 1);
    }
  }

  int64_t wrapped = 0;
  for (unsigned j = 1; j < m; j++)
    wrapped += subfield_reduce_var((int64_t)a->word[j] * conjugates.word[m - j]);
  uint32_t norm = subfield_reduce_var((int64_t)a->word[0] * conjugates.word[0] + field.omega * wrapped);
  int64_t scale = subfield_invert_var(norm);
  for (unsigned j = 0; j < m; j++)
    r->word[j] = subfield_reduce_var(scale * conjugates.word[j]);
}
