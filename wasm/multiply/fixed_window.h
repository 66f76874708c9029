// Variable-base multiplication in constant time. It takes the digits of odd_digits.h from the top, and reads the whole
// table for each.
#pragma once

#include "multiply/window_tables.h"

enum { WINDOW_WIDTH = PARTS == 2 || FIELD_BITS > 200 ? 5 : 4, WINDOW_ENTRIES = 1 << (WINDOW_WIDTH - 1) };

// Sets r to the sum of parts[i] p_i for i below `count`. `tables` has WINDOW_ENTRIES odd multiples of each p_i in turn.
void walk_windows(point *r, const window_entry *tables, const signed_number *parts, unsigned count);

void multiply_fixed_window(point *r, const affine *p, const number *k);
