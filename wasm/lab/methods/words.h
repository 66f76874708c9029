// Integers modulo 2^FIELD_BITS - FOLD on whole 32-bit words, as a multi-precision library holds them. It stands for
// Java's BigInteger beside Großschädl and Page's limbs, and for GMP under Miyaji, Ono and Cohen's curves.
#pragma once

enum { WORDS = (FIELD_BITS + 31) / 32, TOP_BITS = FIELD_BITS - 32 * (WORDS - 1) };

// Loose and tight are the same: below 2^FIELD_BITS, though perhaps not below p.
typedef struct {
  uint32_t word[WORDS];
} fe;

#include "lab/methods/prime_context.h"

// A product before its reduction: below 2^(2 FIELD_BITS).
typedef struct {
  uint32_t word[2 * WORDS];
} wide;

// The two stages of fe_mul and fe_sqr, the product and the reduction, so that each can be timed alone.
void wide_multiply(wide *r, const fe *a, const fe *b);
void wide_square(wide *r, const fe *a);
void wide_reduce_var(fe *r, const wide *a);
