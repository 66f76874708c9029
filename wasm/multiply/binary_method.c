#include "multiply/multiply.h"

void multiply_binary_var(point *r, const affine *p, const number *k) {
  table_entry addend;
  entry_from_affine(&addend, p);
  point_set_identity(r);
  for (unsigned bit = number_length_var(k); bit-- > 0;) {
    if (number_bits(k, bit, 1))
      point_add_mixed_var(r, r, &addend);
    if (bit > 0)
      point_double(r, r);
  }
}

OUTLINED bool order_annihilates_var(const affine *p) {
  point multiple;
  multiply_binary_var(&multiple, p, &order.n);
  return point_is_identity_var(&multiple);
}
