// Fixed base by Brickell, Gordon, McCurley and Wilson, in radix 16: Algorithm 14.109 of the Handbook of Applied
// Cryptography. No doublings; an addition for each digit that is not zero, and 13 more. Variable time, for the lab.
#include "multiply/bgmw.h"

enum { DIGIT_BITS = 4, RADIX = 1 << DIGIT_BITS, MAX_DIGITS = NUMBER_BITS / DIGIT_BITS };

static affine powers[MAX_DIGITS]; // 16^i p, never the identity as n is odd

static unsigned digit_count(void) {
  return (order.bits + DIGIT_BITS - 1) / DIGIT_BITS;
}

void bgmw_table_build(const affine *p) {
  point power;
  point_from_affine(&power, p);
  for (unsigned i = 0; i < digit_count(); i++) {
    point_to_affine(&powers[i], &power);
    for (int bit = 0; bit < DIGIT_BITS; bit++)
      point_double(&power, &power);
  }
}

void multiply_base(point *r, const number *k) {
  uint8_t digits[MAX_DIGITS];
  unsigned count = digit_count();
  for (unsigned i = 0; i < count; i++)
    digits[i] = (uint8_t)number_bits(k, i * DIGIT_BITS, DIGIT_BITS);

  // A power joins the running sum at its digit's turn, and so reaches r that many times.
  point running = {0};
  *r = running;
  for (unsigned digit = RADIX - 1; digit > 0; digit--) {
    for (unsigned i = 0; i < count; i++)
      if (digits[i] == digit)
        point_add_affine_var(&running, &running, &powers[i]);
    point_add_var(r, r, &running);
  }
}
