#pragma once

#include "multiply/multiply.h"

// Makes p, of order n, the point that multiply_bgmw_var multiplies, by digits of 2 to 8 bits.
void bgmw_table_build(const affine *p, unsigned width);
void multiply_bgmw_var(point *r, const number *k);
