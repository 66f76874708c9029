// Two independent elements modulo 2^174 - 3, in signed limbs that are all within 2^8 of
// [0, 2^LIMB_BITS). Every operation carries, so nothing is ever loose.
#pragma once

enum { LIMBS = 6, LIMB_BITS = 29, LIMB_MASK = (1 << LIMB_BITS) - 1, FOLD = 3 };

typedef struct {
  int32_t limb[LIMBS][FIELD_LANES];
} fe;

typedef struct {
  number largest;
  number p;
  uint32_t bits;
} field_context;
