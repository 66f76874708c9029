// GF(p)[x] / (x^m - omega), one coefficient a word, so that field.words is m. p = 2^k - c is below 2^31, c is below
// 2^16, omega is below 2^8, and m is at most 8.
#pragma once

#include "lab/smart/element.h"

// The i-th power of the Frobenius map takes x^j to factor[j] x^place[j].
typedef struct {
  uint32_t factor[NUMBER_WORDS];
  uint32_t place[NUMBER_WORDS];
} frobenius_map;

// Derived by bench/experiments/smart/constants.ts, in this order.
typedef struct {
  number largest;
  number non_residue;
  uint32_t words;
  uint32_t p, k, c, omega;
  frobenius_map frobenius[NUMBER_WORDS / 2]; // i from 0: the inversion needs no more
} field_context;

// x modulo p. Each turn of the loop takes k - log c bits off it.
uint32_t subfield_reduce_var(int64_t x);
