// The table that the simultaneous methods keep for the base point. The caller builds or restores it first.
#pragma once

#include "multiply/split.h"

enum { BASE_MULTIPLES = MAX_ODD_MULTIPLES };

extern affine base_multiples[PARTS * BASE_MULTIPLES];

void base_multiples_build(void);

#if FIELD_LANES > 1
// r = u G + v p in each lane, in step. A lane that met an exceptional case ends with z = 0 and has to be done again.
void multiply_double_lanes_var(point *r, const odd_scalar *const u[FIELD_LANES], const affine *p,
                               const odd_scalar *const v[FIELD_LANES]);
#endif
