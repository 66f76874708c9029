#pragma once

#include "field/field.h"

// Sets r to the residue in [0, p). The limbs must be carried, and their value must be below 2 p and fit a `number`.
INLINE void canonical_from_limbs(number *r, const int64_t limbs[LIMBS]) {
  number reduced;
  number_from_limbs(r, limbs, LIMBS, LIMB_BITS);
  number_select(r, choice_from_bit(number_sub(&reduced, r, &field.p)), r, &reduced);
}
