// Fixed base by Brickell, Gordon, McCurley and Wilson, in radix 2^w: Algorithm 14.109 of the Handbook of Applied
// Cryptography. No doublings; an addition for each digit that is not zero, and 2^w - 3 more.
#include "lab/multiply/bgmw.h"
#include "lab/multiply/table_size.h"

enum { MAX_DIGITS = NUMBER_BITS / 2 };

static unsigned digit_bits, count;
static affine powers[MAX_DIGITS]; // 2^(w i) p, never the identity as n is odd

void bgmw_table_build(const affine *p, unsigned width) {
  digit_bits = width;
  count = (order.bits + width - 1) / width;
  point power;
  point_from_affine(&power, p);
  for (unsigned i = 0; i < count; i++) {
    point_to_affine(&powers[i], &power);
    for (unsigned bit = 0; bit < digit_bits; bit++)
      point_double(&power, &power);
  }
}

void multiply_bgmw_var(point *r, const number *k) {
  uint8_t digits[MAX_DIGITS];
  note_table(count * AFFINE_ELEMENTS);
  for (unsigned i = 0; i < count; i++)
    digits[i] = (uint8_t)number_bits(k, i * digit_bits, digit_bits);

  // Each power is added to `running` when `digit` comes down to its own digit d, so it is added to r d times.
  point running = {0};
  *r = running;
  for (unsigned digit = (1U << digit_bits) - 1; digit > 0; digit--) {
    for (unsigned i = 0; i < count; i++)
      if (digits[i] == digit)
        point_add_mixed_var(&running, &running, &powers[i]);
    point_add_var(r, r, &running);
  }
}
