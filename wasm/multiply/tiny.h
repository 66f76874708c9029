// Groups in which tables of odd multiples would run into the identity: very small ones, and those of the classroom.
#pragma once

#include "multiply/multiply.h"

// A tuned module knows that its group is large, and drops the code.
INLINE bool group_is_tiny(void) {
#ifdef FIELD_CONSTANTS
  return false;
#else
  return order.bits <= 9 || group_is_classroom();
#endif
}

// Constant time: a doubling and a complete addition for every bit.
void multiply_tiny(point *r, const table_entry *p, const number *k);
