#include "multiply/tiny.h"

void multiply_tiny(point *r, const affine *p, const number *k) {
  point sum;
  *r = (point){0};
  for (unsigned bit = order.bits; bit-- > 0;) {
    point_double(r, r);
    point_add_affine_complete(&sum, r, p);
    point_select(r, mask_from_bit(number_bits(k, bit, 1)), &sum, r);
  }
}
