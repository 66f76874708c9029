#pragma once

#include "base/number.h"

enum { NAF_DIGITS = NUMBER_BITS + 1 };

// The width-w non-adjacent form, for w from 2 to 8, least significant digit first: each digit is zero or odd and below
// 2^(w - 1) in size, and at most one in any w is not zero. Fills all of `digits` and returns the length without leading
// zeros.
unsigned recode_naf_var(int8_t digits[NAF_DIGITS], const number *k, unsigned width);
