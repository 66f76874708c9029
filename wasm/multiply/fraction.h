#pragma once

#include "multiply/odd_digits.h"

// Writes a public k below n as top / bottom modulo n, where top and bottom are nearly always half as long as n. Their
// magnitudes may be even. The bottom is below 2^(NUMBER_BITS - 8), and is not 0.
void scalar_as_fraction_var(signed_number *top, signed_number *bottom, const number *k);
