// What every representation of a prime field starts from.
#pragma once

#include "field/magnitude.h"

// In a tuned module the digits of p are constants, so a product with a zero digit can be left out at compile time.
#ifdef FIELD_CONSTANTS
#define is_known_zero(digit) ((digit) == 0)
#else
#define is_known_zero(digit) ((void)(digit), false)
#endif
