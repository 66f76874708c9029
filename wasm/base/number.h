// Unsigned integers wide enough for the module's field elements and scalars.
// Constant time in the values; positions and lengths are public. Results may alias operands.
#pragma once

#include "base/base.h"

enum { NUMBER_BITS = 32 * NUMBER_WORDS };

typedef struct {
  uint32_t word[NUMBER_WORDS]; // least significant first
} number;

// Both wrap modulo 2^NUMBER_BITS, and return the carry or borrow as 0 or 1.
uint32_t number_add(number *r, const number *a, const number *b);
uint32_t number_sub(number *r, const number *a, const number *b);

choice number_is_zero(const number *a);
choice number_equals(const number *a, const number *b);
choice number_is_below(const number *a, const number *b);
void number_select(number *r, choice take_first, const number *first, const number *second);

// Returns `width` bits, at most 31, from `position` up. Bits past the top of the number read as zero.
uint32_t number_bits(const number *a, unsigned position, unsigned width);
void number_shift_right(number *r, const number *a, unsigned bits);
unsigned number_length_var(const number *a);

// Big-endian, at most 4 * NUMBER_WORDS bytes.
void number_from_bytes(number *r, const uint8_t *bytes, unsigned length);
void number_to_bytes(uint8_t *bytes, unsigned length, const number *a);

// Limbs of `width` bits, at most 62, each in [0, 2^width). Bits that do not fit are dropped.
void number_to_limbs(int64_t *limbs, unsigned count, unsigned width, const number *a);
void number_from_limbs(number *r, const int64_t *limbs, unsigned count, unsigned width);

// r = 1 / a modulo an odd prime of `bits` bits, or 0 when a is 0. Needs a < modulus.
void number_invert(number *r, const number *a, const number *modulus, unsigned bits);
void number_invert_var(number *r, const number *a, const number *modulus);
