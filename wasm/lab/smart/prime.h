// Integers modulo an odd prime, in full 32-bit words. Montgomery's form holds a R for R = 2^(32 field.words).
#pragma once

#include "lab/smart/element.h"

// Derived by bench/experiments/smart/constants.ts, in this order.
typedef struct {
  number largest;
  number non_residue;
  uint32_t words;
  fe modulus;
  fe r_squared;
  uint32_t negated_inverse;              // -1 / p modulo 2^32
  uint32_t reciprocal[NUMBER_WORDS + 1]; // Barrett's, R^2 / p rounded down
} field_context;

// Sets r to a + top 2^(32 field.words), which must be below 2 p, minus p if it is at least p. r may alias a.
void subtract_once_var(fe *r, const fe *a, uint32_t top);
