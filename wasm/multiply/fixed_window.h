// Variable base, in constant time: odd digits from the top, with a scanned table.
#pragma once

#include "multiply/window_tables.h"

enum { WINDOW_WIDTH = PARTS == 2 || FIELD_BITS > 200 ? 5 : 4, WINDOW_ENTRIES = 1 << (WINDOW_WIDTH - 1) };

// r = the sum of `count` parts, each times the point whose odd multiples are its run of `tables`.
void walk_windows(point *r, const window_entry *tables, const signed_number *parts, unsigned count);

void multiply_fixed_window(point *r, const affine *p, const number *k);
