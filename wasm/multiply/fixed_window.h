// Variable base, in constant time: odd digits from the top, with a scanned table.
#pragma once

#include "multiply/multiply.h"

void multiply_fixed_window(point *r, const affine *p, const number *k);
