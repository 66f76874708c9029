// What convert.c needs of a prime kernel: one lane's limbs, as integers.
#pragma once

#include "field/field.h"

// The limbs must be in [0, 2^LIMB_BITS), and the lane is then tight.
void lane_write(fe *r, unsigned lane, const int64_t limbs[LIMBS]);
void write_each_lane(fe *r, const limb limbs[LIMBS]);
void lane_read(int64_t limbs[LIMBS], const fe *a, unsigned lane);
