// On a Koblitz curve the map tau: (x, y) -> (x^2, y^2) satisfies tau^2 = mu tau - 2, with mu = 1 for a = 1 and -1 for
// a = 0. It costs squarings alone, so a scalar written in powers of tau needs no doubling. The digits here are plain
// odd integers and not Solinas's representatives: that costs a few more of them, and lets the usual tables serve.
#pragma once

#include "base/number.h"

enum {
  TAU_NAF_DIGITS = FIELD_BITS + 32,
  TAU_WIDTH = FIELD_BITS > 200 ? 5 : 4,
  TAU_WINDOWS = (FIELD_BITS + 5 + TAU_WIDTH - 1) / TAU_WIDTH,
};

// k = the sum of digits[i] tau^i on the subgroup. Each digit is zero or odd and below 2^(width - 1) in size, for a
// width of at most 8. Fills all of `digits` and returns the length without leading zeros.
unsigned recode_tau_naf_var(int8_t digits[TAU_NAF_DIGITS], const number *k, unsigned width);

// k = (top[0] + top[1] tau) tau^(TAU_WINDOWS TAU_WIDTH) + the sum of digits[i] tau^(i TAU_WIDTH) on the subgroup.
// All are below 2^TAU_WIDTH in size, and all but top[1] are odd.
typedef struct {
  int32_t digits[TAU_WINDOWS], top[2];
} tau_windows;

// Constant time.
void recode_tau_windows(tau_windows *windows, const number *k);
