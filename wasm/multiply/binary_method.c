#include "multiply/multiply.h"

void multiply_binary_var(point *r, const affine *p, const number *k) {
  *r = (point){0};
  for (unsigned bit = number_length_var(k); bit-- > 0;) {
    point_double(r, r);
    if (number_bits(k, bit, 1))
      point_add_affine_var(r, r, p);
  }
}
