// Arithmetic modulo the group order n, an odd prime. Constant time. A result may alias an operand.
#pragma once

#include "base/binding.h"

extern modn_context order;

// In modn_reduce, modn_mul and modn_montgomery, a may be any number. Every other operand must be below n.
void modn_reduce(number *r, const number *a);
void modn_mul(number *r, const number *a, const number *b);
// r = a b / 2^NUMBER_BITS modulo n, at half the cost of modn_mul.
void modn_montgomery(number *r, const number *a, const number *b);

// Reduces the long integer that is made of `count` numbers, least significant first.
void modn_reduce_long(number *r, const number *parts, unsigned count);

void modn_add(number *r, const number *a, const number *b);
void modn_negate(number *r, const number *a);
void modn_invert(number *r, const number *a);
void modn_invert_var(number *r, const number *a);

// Returns whether a, which may be any number, is in [1, n - 1].
choice modn_is_valid(const number *a);
// Whether a is above n / 2.
choice modn_is_high(const number *a);

// A scalar is encoded in order.bytes bytes, which are big-endian unless the module defines LITTLE_ENDIAN_SCALARS.
// modn_read returns whether the value is below n.
choice modn_read(number *r, const uint8_t *bytes);
void modn_write(uint8_t *bytes, const number *a);
// Reads a secret key, and returns whether it is in [1, n - 1]. That answer is public.
bool modn_decode(number *r, const uint8_t *bytes);
// The leftmost order.bits bits of a string, or all of a shorter one, not reduced: bits2int in RFC 6979.
void modn_from_leading_bits(number *r, const uint8_t *bytes, unsigned length);
