#pragma once

#include "field/field.h"

// The integer below p, from carried limbs whose value is below 2 p and fits a number.
INLINE void canonical_from_limbs(number *r, const int64_t limbs[LIMBS]) {
  number reduced;
  number_from_limbs(r, limbs, LIMBS, LIMB_BITS);
  number_select(r, choice_from_bit(number_sub(&reduced, r, &field.p)), r, &reduced);
}
