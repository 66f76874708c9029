// Between an element and its integer, whose digits in base p are the coefficients.
#include "field/extension/long_division.h"
#include COEFFICIENTS

// Divides the lowest `words` words by p, and returns the remainder.
static residue divide_var(number *value, unsigned words) {
  uint64_t remainder = 0;
  while (words-- > 0)
    value->word[words] = divide_step_var(&remainder, value->word[words], PRIME);
  return (residue)remainder;
}

// Returns how many 32-bit words hold that many digits in base p.
static unsigned words_for(int digits) {
  unsigned words = (digits * field.p_bits + 31) / 32;
  return words < NUMBER_WORDS ? words : NUMBER_WORDS;
}

OUTLINED void fe_load(fe *r, const number in[FIELD_LANES]) {
  *r = (fe){0};
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    number rest = in[lane];
    for (int i = 0; i < DEGREE - 1; i++)
      IN_LANE(r->at[i], lane) = divide_var(&rest, words_for(DEGREE - i));
    // The top digit needs no division, so a prime field loads in constant time.
    IN_LANE(r->at[DEGREE - 1], lane) = (residue)((uint64_t)rest.word[1] << 32 | rest.word[0]);
  }
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = coefficient_scale(r->at[i], field.r);
}

static OUTLINED void remove_r(fe *r, const fe *a) {
  CHECK(is_in_bounds(a));
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = coefficient_mul(a->at[i], constant(1));
}

// value = value p + digit. The carry stays at most p, so neither sum overflows.
static void append_digit(number *value, unsigned words, uint64_t digit) {
  uint64_t carry = digit;
  for (unsigned i = 0; i < words; i++) {
    uint64_t old = value->word[i];
    uint64_t low = old * field.p.low + (uint32_t)carry;
    value->word[i] = (uint32_t)low;
    carry = (low >> 32) + (carry >> 32) + (sizeof(residue) == 8 ? old * field.p.high : 0);
  }
}

OUTLINED void fe_store(number out[FIELD_LANES], const fe *a) {
  fe plain;
  remove_r(&plain, a);
  for (int lane = 0; lane < FIELD_LANES; lane++) {
    out[lane] = (number){0};
    for (int i = DEGREE; i-- > 0;)
      append_digit(&out[lane], words_for(DEGREE - i), residue_in_lane(plain.at[i], lane));
  }
}

#if FIELD_LANES == 1
uint32_t fe_parity(const fe *a) {
  fe plain;
  remove_r(&plain, a);
  uint32_t parity = 0;
  for (int i = DEGREE; i-- > 0;) {
    uint64_t digit = residue_in_lane(plain.at[i], 0);
    parity = select_word(choice_if_zero((uint32_t)(digit | digit >> 32)), parity, digit & 1);
  }
  return parity;
}
#endif
