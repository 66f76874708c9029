#include "scalar/scalar.h"

scalar_context order;

// r = a + carry 2^NUMBER_BITS, less n if that is at least n. Needs it below 2 n.
static void subtract_once(number *r, const number *a, uint32_t carry) {
  number reduced;
  uint32_t borrow = number_sub(&reduced, a, &order.n);
  number_select(r, mask_from_bit(borrow & (carry ^ 1)), a, &reduced);
}

// r = a b / 2^NUMBER_BITS modulo n, for any a and b < n. The running sum stays below 2 n.
static OUTLINED void montgomery_product(number *r, const number *a, const number *b) {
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

OUTLINED void scalar_mul(number *r, const number *a, const number *b) {
  montgomery_product(r, a, b);
  montgomery_product(r, r, &order.r_squared);
}

OUTLINED void scalar_reduce(number *r, const number *a) {
  scalar_mul(r, a, &(number){{1}});
}

OUTLINED void scalar_add(number *r, const number *a, const number *b) {
  subtract_once(r, r, number_add(r, a, b));
}

OUTLINED void scalar_negate(number *r, const number *a) {
  number_sub(r, &order.n, a);
  subtract_once(r, r, 0);
}

void scalar_invert(number *r, const number *a) {
  number_invert(r, a, &order.n, order.bits);
}

OUTLINED mask scalar_is_valid(const number *a) {
  return ~number_is_zero(a) & number_is_below(a, &order.n);
}

OUTLINED mask scalar_is_high(const number *a) {
  number negated;
  number_sub(&negated, &order.n, a);
  return number_is_below(&negated, a);
}

OUTLINED void scalar_from_leading_bits(number *r, const uint8_t *bytes, unsigned length) {
  unsigned taken = length < order.bytes ? length : order.bytes;
  number_from_bytes(r, bytes, taken);
  if (8 * taken > order.bits)
    number_shift_right(r, r, 8 * taken - order.bits);
}
