// What every representation of a prime field starts from.
#pragma once

// In a tuned module a digit is a constant, and the terms of a zero one are left out.
#ifdef FIELD_CONSTANTS
#define is_known_zero(digit) ((digit) == 0)
#else
#define is_known_zero(digit) ((void)(digit), false)
#endif

// The checking build tags each element, so that a formula that breaks the contract fails on any input.
typedef enum { TIGHT, DIFFERENCE, SUM } magnitude;
#ifdef CHECK_BOUNDS
#define MAGNITUDE_TAG int32_t magnitude;
#define SET_MAGNITUDE(element, value) ((element)->magnitude = (value))
#else
#define MAGNITUDE_TAG
#define SET_MAGNITUDE(element, value) ((void)0)
#endif
