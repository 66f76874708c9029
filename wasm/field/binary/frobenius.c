// Inverses and square roots in GF(2^m), where squaring is cheap and a^(2^m) = a.
#include "field/field.h"

static OUTLINED void square_repeatedly(fe *r, const fe *a, unsigned times) {
  fe_sqr(r, a);
  while (--times)
    fe_sqr(r, r);
}

// Itoh and Tsujii: 1 / a is the square of a^(2^(m - 1) - 1). The run of ones in the exponent doubles, or grows by one,
// along the bits of m - 1. That is m - 1 squarings and at most 2 log2(m) products.
OUTLINED void fe_inv(fe *r, const fe *a) {
  unsigned ones = field.degree - 1;
  fe power = *a, shifted;
  for (int bit = 30 - __builtin_clz(ones); bit >= 0; bit--) {
    square_repeatedly(&shifted, &power, ones >> (bit + 1));
    fe_mul(&power, &power, &shifted);
    if (ones >> bit & 1) {
      fe_sqr(&power, &power);
      fe_mul(&power, &power, a);
    }
  }
  fe_sqr(r, &power);
}

bool fe_sqrt_var(fe *r, const fe *a) {
  square_repeatedly(r, a, field.degree - 1);
  return true;
}
