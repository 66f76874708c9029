#include "modn/modn.h"

modn_context order;

// Reduces a + carry 2^NUMBER_BITS, which must be below 2 n, by subtracting n if it is at least n.
static void subtract_once(number *r, const number *a, uint32_t carry) {
  number reduced;
  uint32_t borrow = number_sub(&reduced, a, &order.n);
  number_select(r, choice_from_bit(borrow & (carry ^ 1)), a, &reduced);
}

// The running sum stays below 2 n.
OUTLINED void modn_montgomery(number *r, const number *a, const number *b) {
  number sum = {0};
  uint32_t top = 0;
  for (int i = 0; i < NUMBER_WORDS; i++) {
    uint64_t digit = a->word[i];
    uint64_t product = digit * b->word[0] + sum.word[0];
    uint64_t m = (uint32_t)(product * order.negated_inverse);
    uint64_t reduced = m * order.n.word[0] + (uint32_t)product;
    UNROLLED
    for (int j = 1; j < NUMBER_WORDS; j++) {
      product = digit * b->word[j] + sum.word[j] + (product >> 32);
      reduced = m * order.n.word[j] + (uint32_t)product + (reduced >> 32);
      sum.word[j - 1] = (uint32_t)reduced;
    }
    uint64_t last = top + (product >> 32) + (reduced >> 32);
    sum.word[NUMBER_WORDS - 1] = (uint32_t)last;
    top = (uint32_t)(last >> 32);
  }
  subtract_once(r, &sum, top);
}

OUTLINED void modn_mul(number *r, const number *a, const number *b) {
  modn_montgomery(r, a, b);
  modn_montgomery(r, r, &order.r_squared);
}

OUTLINED void modn_reduce(number *r, const number *a) {
  // If n fills a `number`, any a is below 2 n.
  if (order.bits == NUMBER_BITS) {
    subtract_once(r, a, 0);
    return;
  }
  modn_mul(r, a, &(number){{1}});
}

OUTLINED void modn_add(number *r, const number *a, const number *b) {
  subtract_once(r, r, number_add(r, a, b));
}

// Horner's rule: a Montgomery product with r_squared moves a number up by one place.
void modn_reduce_long(number *r, const number *parts, unsigned count) {
  number sum, next;
  modn_reduce(&sum, &parts[--count]);
  while (count-- > 0) {
    modn_montgomery(&sum, &sum, &order.r_squared);
    modn_reduce(&next, &parts[count]);
    modn_add(&sum, &sum, &next);
  }
  *r = sum;
}

OUTLINED void modn_negate(number *r, const number *a) {
  number_sub(r, &order.n, a);
  subtract_once(r, r, 0);
}

void modn_invert(number *r, const number *a) {
  number_invert(r, a, &order.n, order.bits);
}

void modn_invert_var(number *r, const number *a) {
  number_invert_var(r, a, &order.n);
}

OUTLINED choice modn_is_valid(const number *a) {
  return ~number_is_zero(a) & number_is_below(a, &order.n);
}

OUTLINED choice modn_is_high(const number *a) {
  number negated;
  number_sub(&negated, &order.n, a);
  return number_is_below(&negated, a);
}

OUTLINED choice modn_read(number *r, const uint8_t *bytes) {
#ifdef LITTLE_ENDIAN_SCALARS
  *r = (number){0};
  memcpy(r, bytes, order.bytes);
#else
  number_from_bytes(r, bytes, order.bytes);
#endif
  return number_is_below(r, &order.n);
}

void modn_write(uint8_t *bytes, const number *a) {
#ifdef LITTLE_ENDIAN_SCALARS
  memcpy(bytes, a, order.bytes);
#else
  number_to_bytes(bytes, order.bytes, a);
#endif
}

OUTLINED bool modn_decode(number *r, const uint8_t *bytes) {
  choice is_below = modn_read(r, bytes);
  return is_below & ~number_is_zero(r);
}

OUTLINED void modn_from_leading_bits(number *r, const uint8_t *bytes, unsigned length) {
  unsigned taken = length < order.bytes ? length : order.bytes;
  number_from_bytes(r, bytes, taken);
  if (8 * taken > order.bits)
    number_shift_right(r, r, 8 * taken - order.bits);
}
