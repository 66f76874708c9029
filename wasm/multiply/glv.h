// The method of Gallant, Lambert and Vanstone on a curve with a = 0, where (beta x, y) = lambda (x, y).
#pragma once

#include "multiply/odd_digits.h"

// Derived by ts/curve/endomorphism.ts.
typedef struct {
  number beta;
  // Two short vectors with basis[i][0] + lambda basis[i][1] = 0 modulo n, in two's complement.
  number basis[2][2];
  // The coordinates of (k, 0) in that basis are k reciprocal[i] / 2^NUMBER_BITS, which errs slightly low.
  number reciprocal[2];
  uint32_t part_bits;
} glv_constants;

#ifdef GLV_CONSTANTS
static const glv_constants glv = GLV_CONSTANTS;
#else
extern glv_constants glv;
#endif

// Both give parts[0] + lambda parts[1] = k modulo n, in constant time. The first makes both parts odd. The second makes
// them about one bit shorter, and of either parity.
void glv_split_odd(signed_number parts[2], const number *k);
void glv_split_nearest(signed_number parts[2], const number *k);

// images[i] = lambda points[i].
void glv_map(table_entry *images, const table_entry *points, unsigned count);
