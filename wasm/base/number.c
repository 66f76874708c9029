#include "base/number.h"

OUTLINED uint32_t number_add(number *r, const number *a, const number *b) {
  uint64_t sum = 0;
  for (int i = 0; i < NUMBER_WORDS; i++) {
    sum = (sum >> 32) + a->word[i] + b->word[i];
    r->word[i] = (uint32_t)sum;
  }
  return (uint32_t)(sum >> 32);
}

OUTLINED uint32_t number_sub(number *r, const number *a, const number *b) {
  uint64_t difference = 0;
  for (int i = 0; i < NUMBER_WORDS; i++) {
    difference = (uint64_t)a->word[i] - b->word[i] - (difference >> 63);
    r->word[i] = (uint32_t)difference;
  }
  return (uint32_t)(difference >> 63);
}

OUTLINED mask number_is_zero(const number *a) {
  uint32_t any = 0;
  for (int i = 0; i < NUMBER_WORDS; i++)
    any |= a->word[i];
  return mask_if_zero(any);
}

OUTLINED mask number_is_below(const number *a, const number *b) {
  number difference;
  return mask_from_bit(number_sub(&difference, a, b));
}

OUTLINED void number_select(number *r, mask take_first, const number *first, const number *second) {
  for (int i = 0; i < NUMBER_WORDS; i++)
    r->word[i] = select_word(take_first, first->word[i], second->word[i]);
}

static uint32_t bits_from(const number *a, unsigned position) {
  unsigned index = position / 32;
  uint64_t low = index < NUMBER_WORDS ? a->word[index] : 0;
  uint64_t high = index + 1 < NUMBER_WORDS ? a->word[index + 1] : 0;
  return (uint32_t)((high << 32 | low) >> position % 32);
}

OUTLINED uint32_t number_bits(const number *a, unsigned position, unsigned width) {
  return bits_from(a, position) & ((1U << width) - 1);
}

OUTLINED void number_shift_right(number *r, const number *a, unsigned bits) {
  for (unsigned i = 0; i < NUMBER_WORDS; i++)
    r->word[i] = bits_from(a, 32 * i + bits);
}

unsigned number_length_var(const number *a) {
  for (unsigned words = NUMBER_WORDS; words > 0; words--)
    if (a->word[words - 1])
      return 32 * words - __builtin_clz(a->word[words - 1]);
  return 0;
}

// WebAssembly is little-endian, so a number's bytes lie least significant first.
OUTLINED void number_from_bytes(number *r, const uint8_t *bytes, unsigned length) {
  *r = (number){0};
  for (unsigned i = 0; i < length; i++)
    ((uint8_t *)r)[i] = bytes[length - 1 - i];
}

OUTLINED void number_to_bytes(uint8_t *bytes, unsigned length, const number *a) {
  for (unsigned i = 0; i < length; i++)
    bytes[length - 1 - i] = ((const uint8_t *)a)[i];
}

OUTLINED void number_to_limbs(int32_t *limbs, unsigned count, unsigned width, const number *a) {
  for (unsigned i = 0; i < count; i++)
    limbs[i] = (int32_t)(bits_from(a, i * width) & ((1U << width) - 1));
}

OUTLINED void number_from_limbs(number *r, const int32_t *limbs, unsigned count, unsigned width) {
  uint64_t pending = 0;
  unsigned pending_bits = 0;
  unsigned next = 0;
  for (int i = 0; i < NUMBER_WORDS; i++) {
    for (; pending_bits < 32 && next < count; pending_bits += width)
      pending |= (uint64_t)(uint32_t)limbs[next++] << pending_bits;
    r->word[i] = (uint32_t)pending;
    pending >>= 32;
    pending_bits = pending_bits > 32 ? pending_bits - 32 : 0;
  }
}
