// Variable base on a Montgomery curve v^2 = u^3 + A u^2 + u, by u alone. The module defines LADDER_A24 = (A - 2) / 4.
#pragma once

#include "field/field.h"

// The u of k times the point with that u, on the curve or on its twist, for k below 2^FIELD_BITS. The identity gives 0.
// Any other result is guarded, as in group/guard.h. Constant time: 5M + 4S a bit, and an inversion.
void multiply_x_ladder(fe *r, const fe *u, const number *k);
