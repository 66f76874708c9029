// The scalar kernel's element: each part in five signed limbs of 26 bits, so that 2^130 = 8.
//
// Tight: every limb is within LIMB_SLACK of [0, 2^26]. A sum or a difference is at most twice that in size.
#pragma once

#define VARIABLE_TIME_INVERSE

enum { LIMBS = 5, LIMB_BITS = 26, LIMB_MASK = (1 << LIMB_BITS) - 1, LIMB_SLACK = 1 << 14, FOLD = 8 };

typedef struct {
  int32_t part[2][LIMBS];
} fe;

typedef struct {
  number largest, non_residue, p;
} field_context;
