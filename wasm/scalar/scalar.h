// Arithmetic modulo the group order n, an odd prime. Constant time. A result may alias an operand.
#pragma once

#include "base/number.h"

// Derived by ts/curve/parameters.ts, in this order.
typedef struct {
  number n;
  number r_squared;         // 2^(2 NUMBER_BITS) modulo n
  uint32_t negated_inverse; // -1 / n modulo 2^32
  uint32_t bits;
  uint32_t bytes;
} scalar_context;

extern scalar_context order;

// a may be any number in these two; every other operand is below n.
void scalar_reduce(number *r, const number *a);
void scalar_mul(number *r, const number *a, const number *b);

void scalar_add(number *r, const number *a, const number *b);
void scalar_negate(number *r, const number *a);
void scalar_invert(number *r, const number *a);

// Whether any number is in [1, n - 1].
mask scalar_is_valid(const number *a);
// Whether a is above n / 2.
mask scalar_is_high(const number *a);

// The leftmost order.bits bits of a string, or all of a shorter one, not reduced: bits2int in RFC 6979.
void scalar_from_leading_bits(number *r, const uint8_t *bytes, unsigned length);
