// A group is "tiny" if a table of odd multiples could contain the identity, which is so for very small groups and for
// classroom ones (see group/group.h). A tuned module's group is always large, so the code for tiny ones is compiled
// out.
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
