// Solinas's joint sparse form.
#include "lab/multiply/recodings.h"

// Each argument is what is left of a scalar, modulo 8.
static int next_digit(uint32_t own, uint32_t other) {
  if (own % 2 == 0)
    return 0;
  int digit = 2 - (int)(own % 4);
  // If the other scalar will have a non-zero digit in the next column anyway, the sign is flipped so that this one has
  // too, which leaves a zero in the column after.
  return (own == 3 || own == 5) && other % 4 == 2 ? -digit : digit;
}

void recode_jsf_var(recoding r[2], const number *first, const number *second) {
  const number *k[2] = {first, second};
  unsigned lengths[2] = {number_length_var(first), number_length_var(second)};
  unsigned columns = (lengths[0] > lengths[1] ? lengths[0] : lengths[1]) + 1;
  int carry[2] = {0, 0};
  memset(r, 0, 2 * sizeof *r);
  for (unsigned i = 0; i < columns; i++) {
    uint32_t bits[2] = {number_bits(k[0], i, 3), number_bits(k[1], i, 3)};
    uint32_t left[2] = {(bits[0] + carry[0]) % 8, (bits[1] + carry[1]) % 8};
    UNROLLED
    for (int j = 0; j < 2; j++) {
      r[j].digit[i] = (int8_t)next_digit(left[j], left[1 - j]);
      carry[j] = ((int)(bits[j] % 2) + carry[j] - r[j].digit[i]) / 2;
    }
  }
  trim_digits(&r[0], columns);
  trim_digits(&r[1], columns);
}
