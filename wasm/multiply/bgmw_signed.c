// Brickell, Gordon, McCurley and Wilson's method in signed radix 16, as Miyaji, Ono and Cohen count it: no doublings,
// an addition for each digit that is not zero, and seven more to weigh the digits.
#include "multiply/paper_methods.h"

enum { LARGEST_DIGIT = 8 };

void recode_radix_16_var(recoding *r, const number *k) {
  *r = (recoding){0};
  unsigned places = number_length_var(k) / 4 + 1;
  int carry = 0;
  for (unsigned i = 0; i < places; i++) {
    int digit = (int)number_bits(k, 4 * i, 4) + carry;
    carry = digit > LARGEST_DIGIT;
    r->digit[i] = (int8_t)(digit - 16 * carry);
  }
  trim_digits(r, places);
}

void radix_16_build_var(radix_16_table *table, const affine *p, unsigned bits) {
  tagged_from_affine(&table->power[0], p);
  for (unsigned i = 1; i <= bits / 4; i++) {
    table->power[i] = table->power[i - 1];
    for (int j = 0; j < 4; j++)
      tagged_double(&table->power[i]);
    tagged_normalise_var(&table->power[i]);
  }
}

void multiply_bgmw_signed_var(point *r, const radix_16_table *table, const number *k) {
  recoding digits;
  recode_radix_16_var(&digits, k);
  // A power joins `running` when `size` reaches its digit, and so goes into `sum` that many times.
  tagged_point running = {0}, sum = {0};
  for (int size = LARGEST_DIGIT; size > 0; size--) {
    for (unsigned i = 0; i < digits.length; i++) {
      if (digits.digit[i] == size)
        tagged_add_var(&running, &table->power[i]);
      else if (digits.digit[i] == -size)
        tagged_subtract_var(&running, &table->power[i]);
    }
    tagged_add_var(&sum, &running);
  }
  *r = sum.p;
}
