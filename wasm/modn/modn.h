// Arithmetic modulo the group order n, an odd prime. Constant time. A result may alias an operand.
#pragma once

#include "base/binding.h"

extern modn_context order;

// a may be any number in these three; every other operand is below n.
void modn_reduce(number *r, const number *a);
void modn_mul(number *r, const number *a, const number *b);
// a b / 2^NUMBER_BITS, at half the cost.
void modn_montgomery(number *r, const number *a, const number *b);

// Of `count` numbers that make one long one, least significant first.
void modn_reduce_long(number *r, const number *parts, unsigned count);

void modn_add(number *r, const number *a, const number *b);
void modn_negate(number *r, const number *a);
void modn_invert(number *r, const number *a);
void modn_invert_var(number *r, const number *a);

// Whether any number is in [1, n - 1].
choice modn_is_valid(const number *a);
// Whether a is above n / 2.
choice modn_is_high(const number *a);

// As order.bytes bytes, which are big-endian unless the module has LITTLE_ENDIAN_SCALARS. Reading returns whether the
// value is below n.
choice modn_read(number *r, const uint8_t *bytes);
void modn_write(uint8_t *bytes, const number *a);
// Reads a secret key. Returns modn_is_valid, which is public.
bool modn_decode(number *r, const uint8_t *bytes);
// The leftmost order.bits bits of a string, or all of a shorter one, not reduced: bits2int in RFC 6979.
void modn_from_leading_bits(number *r, const uint8_t *bytes, unsigned length);
