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
  uint32_t lower_terms; // 2 or 4
  struct {
    uint32_t words_down, bits_up; // the shift from x^degree to this term
  } term[4];
} field_context;
