#include "base/number.h"

enum { CHUNKS = NUMBER_WORDS / 2 };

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

OUTLINED choice number_is_zero(const number *a) {
  uint32_t any = 0;
  for (int i = 0; i < NUMBER_WORDS; i++)
    any |= a->word[i];
  return choice_if_zero(any);
}

choice number_equals(const number *a, const number *b) {
  number difference;
  number_sub(&difference, a, b);
  return number_is_zero(&difference);
}

OUTLINED choice number_is_below(const number *a, const number *b) {
  number difference;
  return choice_from_bit(number_sub(&difference, a, b));
}

OUTLINED void number_select(number *r, choice take_first, const number *first, const number *second) {
  for (int i = 0; i < NUMBER_WORDS; i++)
    r->word[i] = select_word(take_first, first->word[i], second->word[i]);
}

// Returns the 64 bits from `position` up. `high` is shifted in two steps because a single shift by 64 would leave it
// unchanged.
INLINE uint64_t bits_from(const number *a, unsigned position) {
  unsigned index = position / 64;
  uint64_t low = index < CHUNKS ? ((const chunk *)a)[index] : 0;
  uint64_t high = index + 1 < CHUNKS ? ((const chunk *)a)[index + 1] : 0;
  return low >> position % 64 | high << 1 << (63 - position % 64);
}

OUTLINED uint32_t number_bits(const number *a, unsigned position, unsigned width) {
  return (uint32_t)bits_from(a, position) & ((1U << width) - 1);
}

OUTLINED void number_shift_right(number *r, const number *a, unsigned bits) {
  for (unsigned i = 0; i < CHUNKS; i++)
    ((chunk *)r)[i] = bits_from(a, 64 * i + bits);
}

unsigned number_length_var(const number *a) {
  for (unsigned words = NUMBER_WORDS; words > 0; words--)
    if (a->word[words - 1])
      return 32 * words - __builtin_clz(a->word[words - 1]);
  return 0;
}

static OUTLINED void copy_reversed(uint8_t *to, const uint8_t *from, unsigned length) {
  typedef uint32_t __attribute__((may_alias, aligned(1))) unaligned;
  for (; length >= 4; to += 4)
    *(unaligned *)to = __builtin_bswap32(*(const unaligned *)(from + (length -= 4)));
  while (length > 0)
    *to++ = from[--length];
}

// WebAssembly is little-endian, so a number's bytes lie least significant first.
OUTLINED void number_from_bytes(number *r, const uint8_t *bytes, unsigned length) {
  *r = (number){0};
  copy_reversed((uint8_t *)r, bytes, length);
}

OUTLINED void number_to_bytes(uint8_t *bytes, unsigned length, const number *a) {
  copy_reversed(bytes, (const uint8_t *)a, length);
}

OUTLINED void number_to_limbs(int64_t *limbs, unsigned count, unsigned width, const number *a) {
  for (unsigned i = 0; i < count; i++)
    limbs[i] = (int64_t)(bits_from(a, i * width) & ((1ULL << width) - 1));
}

OUTLINED void number_from_limbs(number *r, const int64_t *limbs, unsigned count, unsigned width) {
  *r = (number){0};
  for (unsigned position = 0; count > 0 && position < NUMBER_BITS; count--, position += width) {
    uint64_t limb = (uint64_t)*limbs++;
    ((chunk *)r)[position / 64] |= limb << position % 64;
    if (position / 64 + 1 < CHUNKS)
      ((chunk *)r)[position / 64 + 1] = limb >> 1 >> (63 - position % 64);
  }
}
