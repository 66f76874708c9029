// Integers modulo 2^174 - 3 in six 29-bit limbs, as Großschädl and Page hold them.
#pragma once

enum { LIMBS = 6, LIMB_BITS = 29, LIMB_MASK = (1 << LIMB_BITS) - 1, FOLD = 3 };

// Every operation carries, so loose and tight are the same: limb 0 is below 2^29 + 2^8, and the others below 2^29.
typedef struct {
  uint32_t limb[LIMBS];
} fe;

#include "lab/methods/prime_context.h"
