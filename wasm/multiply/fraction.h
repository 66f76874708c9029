#pragma once

#include "multiply/odd_digits.h"

// k = top / bottom modulo n, where the two are nearly always half as long as n. They may be even. The bottom is below
// 2^(NUMBER_BITS - 8), and not 0. k is below n, and public.
void scalar_as_fraction_var(signed_number *top, signed_number *bottom, const number *k);
