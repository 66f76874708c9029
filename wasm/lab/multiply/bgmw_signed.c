// Brickell, Gordon, McCurley and Wilson's method in signed radix 2^w, as Miyaji, Ono and Cohen count it for w = 4:
// no doublings, an addition for each digit that is not zero, and 2^(w - 1) - 1 more to weigh the digits.
#include "lab/multiply/paper_methods.h"

void recode_signed_radix_var(recoding *r, const number *k, unsigned width) {
  *r = (recoding){0};
  unsigned places = number_length_var(k) / width + 1;
  int carry = 0;
  for (unsigned i = 0; i < places; i++) {
    int digit = (int)number_bits(k, width * i, width) + carry;
    carry = digit > 1 << (width - 1);
    r->digit[i] = (int8_t)(digit - (carry << width));
  }
  trim_digits(r, places);
}

void powers_build_var(powers_table *table, const affine *p, unsigned bits, unsigned width) {
  table->width = width;
  table->count = bits / width + 1;
  tagged_from_affine(&table->power[0], p);
  for (unsigned i = 1; i < table->count; i++) {
    table->power[i] = table->power[i - 1];
    for (unsigned j = 0; j < width; j++)
      tagged_double(&table->power[i]);
    tagged_normalise_var(&table->power[i]);
  }
}

void multiply_bgmw_signed_var(point *r, const powers_table *table, const number *k) {
  recoding digits;
  recode_signed_radix_var(&digits, k, table->width);
  note_table(table->count * AFFINE_ELEMENTS);
  // Each power is added to `running` when `size` comes down to its digit's size d, so it is added to `sum` d times.
  tagged_point running = {0}, sum = {0};
  for (int size = 1 << (table->width - 1); size > 0; size--) {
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
