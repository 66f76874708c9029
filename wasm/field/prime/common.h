// What every representation of a prime field starts from.
#pragma once

#include "field/magnitude.h"

// In a tuned module a digit is a constant, and the terms of a zero one are left out.
#ifdef FIELD_CONSTANTS
#define is_known_zero(digit) ((digit) == 0)
#else
#define is_known_zero(digit) ((void)(digit), false)
#endif
