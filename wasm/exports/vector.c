// Field operations on arrays of `count` blocks. A "block" is one `fe`, which holds FIELD_LANES elements, all tight. If
// an array's elements do not fill its last block, the lanes that are left over are "spare". These calls use no slots:
// they read and write through their pointers, and r may be a or b.
#include "exports/calls.h"

void vector_pack(fe *r, const number *in, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    fe_load(&r[i], &in[i * FIELD_LANES]);
}

void vector_unpack(number *out, const fe *a, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    fe_store(&out[i * FIELD_LANES], &a[i]);
}

void vector_add(fe *r, const fe *a, const fe *b, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    fe_combine_small(&r[i], 1, &a[i], 1, &b[i]);
}

void vector_sub(fe *r, const fe *a, const fe *b, unsigned count) {
  for (unsigned i = 0; i < count; i++)
    fe_combine_small(&r[i], 1, &a[i], -1, &b[i]);
}

void vector_mul(fe *r, const fe *a, const fe *b, unsigned count) {
  for (; count >= 2; count -= 2, r += 2, a += 2, b += 2)
    fe_mul_pair(r, a, b, r + 1, a + 1, b + 1);
  if (count)
    fe_mul(r, a, b);
}

// Sets r to the inverses of the first `elements` elements of a, by Montgomery's trick: one inversion in all, and three
// products for each block. r must not be a, and the spare lanes of a are overwritten. Returns -1, or the index of the
// first element that is zero.
int vector_invert_var(fe *r, fe *a, unsigned elements) {
  unsigned count = (elements + FIELD_LANES - 1) / FIELD_LANES;
  fe product;
  fe_set_one(&product);
  if (elements % FIELD_LANES)
    fe_select(&a[count - 1], ~0U << elements % FIELD_LANES, &product, &a[count - 1]);
  for (unsigned i = 0; i < count; i++) {
    r[i] = product;
    fe_mul(&product, &product, &a[i]);
  }
  if (fe_is_zero(&product)) {
    unsigned i = 0;
    while (!fe_is_zero(&a[i]))
      i++;
    return (int)(i * FIELD_LANES) + __builtin_ctz(fe_is_zero(&a[i]));
  }
  fe_inv_var(&product, &product);
  for (unsigned i = count; i-- > 0;)
    fe_mul_pair(&r[i], &r[i], &product, &product, &product, &a[i]);
  return -1;
}

void element_square(fe *a) {
  fe_sqr(a, a);
}

#if FIELD_LANES == 1

void element_power_var(fe *a, const number *exponent) {
  fe_pow_var(a, a, exponent);
}

// Replaces a by one of its square roots. Returns false if it has none.
bool element_root_var(fe *a) {
  return fe_sqrt_var(a, a);
}

#endif
