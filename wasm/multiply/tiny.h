// Groups too small for tables of odd multiples, which would run into the identity.
#pragma once

#include "multiply/multiply.h"

// A tuned module knows that its group is large, and drops the code.
INLINE bool group_is_tiny(void) {
#ifdef FIELD_CONSTANTS
  return false;
#else
  return order.bits <= 9;
#endif
}

// Constant time: a doubling and a complete addition for every bit.
void multiply_tiny(point *r, const table_entry *p, const number *k);
