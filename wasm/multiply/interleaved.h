// The table that the simultaneous methods keep for the base point. The caller builds or restores it first.
#pragma once

#include "multiply/window_tables.h"

enum { BASE_MULTIPLES = MAX_ODD_MULTIPLES };

// The table has a run of BASE_MULTIPLES odd multiples for each part of a scalar (see split.h). With HALF_SIZE_SCALARS,
// it has one run for G and one for 2^(NUMBER_BITS / 2) G.
#ifdef HALF_SIZE_SCALARS
enum { BASE_RUNS = 2 };
#else
enum { BASE_RUNS = PARTS };
#endif

extern window_entry base_multiples[BASE_RUNS * BASE_MULTIPLES];

void base_multiples_build_var(void);

void multiply_naf_point_var(point *r, const affine *p, const number *k);
void multiply_naf_double_var(point *r, const number *u, const affine *p, const number *v);
