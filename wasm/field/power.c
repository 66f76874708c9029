// Exponentiation by sliding windows. The time depends on the exponent alone.
#include "field/field.h"

enum { WINDOW_BITS = 4, ODD_POWERS = 1 << (WINDOW_BITS - 1) };

// r = a^(2^ones - 1), by doubling the run: two products at most for each bit of `ones`. r must not alias a.
static void power_of_ones_var(fe *r, const fe *a, unsigned ones) {
  *r = *a;
  for (int bit = 30 - __builtin_clz(ones); bit >= 0; bit--) {
    fe run = *r;
    for (unsigned i = 0; i < ones >> (bit + 1); i++)
      fe_sqr(r, r);
    fe_mul(r, r, &run);
    if (ones >> bit & 1) {
      fe_sqr(r, r);
      fe_mul(r, r, a);
    }
  }
}

void fe_pow_var(fe *r, const fe *a, const number *exponent) {
  fe odd_powers[ODD_POWERS], square;
  odd_powers[0] = *a;
  fe_sqr(&square, a);
  for (int i = 1; i < ODD_POWERS; i++)
    fe_mul(&odd_powers[i], &odd_powers[i - 1], &square);

  // A square root modulo a special prime has an exponent that is mostly its leading ones.
  unsigned length = number_length_var(exponent);
  unsigned left = length;
  while (left > 0 && number_bits(exponent, left - 1, 1))
    left--;
  if (length > 0)
    power_of_ones_var(r, &odd_powers[0], length - left);
  else
    fe_set_one(r);

  while (left > 0) {
    unsigned width = left < WINDOW_BITS ? left : WINDOW_BITS;
    uint32_t window = number_bits(exponent, left - width, width);
    // A window of zeros goes whole, leading zeros go alone, and otherwise the window ends at its lowest one.
    if (window >> (width - 1)) {
      width -= __builtin_ctz(window);
      window >>= __builtin_ctz(window);
    } else if (window) {
      width -= 32 - __builtin_clz(window);
      window = 0;
    }
    for (unsigned i = 0; i < width; i++)
      fe_sqr(r, r);
    if (window)
      fe_mul(r, r, &odd_powers[window / 2]);
    left -= width;
  }
}
