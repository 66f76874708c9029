// Fixed base with no doublings: one table of odd multiples for each window of the scalar.
#pragma once

#include "multiply/multiply.h"

enum {
  FIXED_ENTRIES = 1 << (FIXED_WIDTH - 1),
  FIXED_WINDOWS = FIELD_BITS / FIXED_WIDTH + 1, // n may be a bit longer than the field's order
};

typedef struct {
  affine entry[FIXED_WINDOWS][FIXED_ENTRIES]; // (2 j + 1) 2^(i FIXED_WIDTH) p
} fixed_table;

// The base point's, which multiply_base reads. The caller builds or restores it first.
extern fixed_table base_table;

void fixed_table_build(fixed_table *table, const affine *p);
// r = k p.
void multiply_fixed(point *r, const fixed_table *table, const number *k);
// r = r + k p.
void accumulate_fixed_var(point *r, const fixed_table *table, const number *k);
