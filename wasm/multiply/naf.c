#include "multiply/naf.h"

OUTLINED unsigned recode_naf_var(int8_t digits[NAF_DIGITS], const number *k, unsigned width) {
  memset(digits, 0, NAF_DIGITS);
  unsigned bits = number_length_var(k);
  unsigned length = 0;
  uint32_t carry = 0;
  for (unsigned position = 0; position < bits || carry;) {
    uint32_t ahead = number_bits(k, position, 24) + carry;
    // The digits are zero over a run of zeros without a carry, and over a run of ones with one. Adding the carry turns
    // the second into the first, so either run is skipped whole.
    unsigned zeros = __builtin_ctz(ahead | 1U << 16);
    position += zeros;
    if (zeros == 16)
      continue;
    uint32_t window = (ahead >> zeros) & ((1U << width) - 1);
    carry = window >> (width - 1);
    digits[position] = (int8_t)((int32_t)window - (int32_t)(carry << width));
    length = position + 1;
    position += width;
  }
  return length;
}
