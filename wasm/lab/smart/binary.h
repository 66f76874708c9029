// GF(2)[x] modulo a trinomial or pentanomial f of degree below 256. field.words holds f itself.
#pragma once

#include "lab/smart/element.h"

// Derived by bench/experiments/smart/constants.ts, in this order.
typedef struct {
  number largest;
  number trace_mask;
  uint32_t words;
  fe modulus;
  uint32_t degree;
  uint32_t lower_terms;
  uint32_t exponent[4]; // of those terms
} field_context;
