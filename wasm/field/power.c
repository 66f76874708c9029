// Exponentiation by sliding windows. The time depends on the exponent alone.
#include "field/field.h"

enum { WINDOW_BITS = 4, ODD_POWERS = 1 << (WINDOW_BITS - 1) };

void fe_pow_var(fe *r, const fe *a, const number *exponent) {
  fe odd_powers[ODD_POWERS], square;
  odd_powers[0] = *a;
  fe_sqr(&square, a);
  for (int i = 1; i < ODD_POWERS; i++)
    fe_mul(&odd_powers[i], &odd_powers[i - 1], &square);

  fe_set_one(r);
  for (unsigned left = number_length_var(exponent); left > 0;) {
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
