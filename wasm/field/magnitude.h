// The magnitudes of field.h, for a representation whose sums can be loose.
#pragma once

// The checking build tags each element, so that a formula that breaks the contract fails on any input.
typedef enum { TIGHT, DIFFERENCE, SUM } magnitude;
#ifdef CHECK_BOUNDS
#define MAGNITUDE_TAG int32_t magnitude;
#define SET_MAGNITUDE(element, value) ((element)->magnitude = (value))
#else
#define MAGNITUDE_TAG
#define SET_MAGNITUDE(element, value) ((void)0)
#endif
