// Inversion after Itoh and Tsujii. The product of a's other conjugates, a^(p + p^2 + ... + p^(m - 1)), takes at most
// 2 log2(m) products, and multiplying it by a gives the norm, which lies in GF(p) and is inverted there.
#include "field/extension/fermat.h"

enum { TO_THE_P = FROBENIUS_MAPS - 1 };

// r must not alias a.
static OUTLINED void frobenius(fe *r, const fe *a, int map) {
  r->at[0] = coefficient_tight(a->at[0]);
  for (int i = 1, target = 0; i < DEGREE; i++) {
    target += (int)field.frobenius_stride[map];
    if (target >= DEGREE)
      target -= DEGREE;
    r->at[target] = coefficient_scale(a->at[i], field.frobenius_scale[map][i]);
  }
}

OUTLINED void fe_inv(fe *r, const fe *a) {
  // `conjugates` is the product of the first e conjugates, starting with a itself. e starts at 1, and each turn appends
  // the next bit of m - 1 to it.
  fe conjugates = *a, image = {0};
  for (int bit = 30 - __builtin_clz(DEGREE - 1); bit >= 0; bit--) {
    frobenius(&image, &conjugates, bit);
    fe_mul(&conjugates, &conjugates, &image);
    if ((DEGREE - 1) >> bit & 1) {
      frobenius(&image, &conjugates, TO_THE_P);
      fe_mul(&conjugates, a, &image);
    }
  }
  frobenius(&image, &conjugates, TO_THE_P);

  fe norm;
  fe_mul(&norm, a, &image);
  coefficient scale = coefficient_inv(norm.at[0]);
  for (int i = 0; i < DEGREE; i++)
    image.at[i] = coefficient_mul(image.at[i], scale);
  *r = image;
}
