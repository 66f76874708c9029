#include "multiply/tiny.h"

void multiply_tiny(point *r, const table_entry *p, const number *k) {
  point sum;
  point_set_identity(r);
  for (unsigned bit = order.bits; bit-- > 0;) {
    point_double(r, r);
    point_add_mixed_complete(&sum, r, p);
    point_select(r, choice_from_bit(number_bits(k, bit, 1)), &sum, r);
  }
}
