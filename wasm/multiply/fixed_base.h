// Fixed-base multiplication with no doublings. The table has a run of odd multiples for each window of the scalar.
#pragma once

#include "multiply/multiply.h"

// The count of windows allows for an n that is one bit longer than the field's order.
#define FIXED_TABLE_ENTRIES(width) ((FIELD_BITS / (width) + 1) << ((width) - 1))

typedef struct {
  table_entry *entries; // entry j of run i is (2 j + 1) 2^(i width) p
  unsigned width;       // from 4 to 7
} fixed_table;

// The base point's table, which multiply_fixed_base reads. The caller builds or restores it first.
extern const fixed_table base_table;

// Returns the bytes that it filled.
size_t fixed_table_build_var(const fixed_table *table, const affine *p);
// r = k G and r = k p.
void multiply_fixed_base(point *r, const number *k);
void multiply_fixed(point *r, const fixed_table *table, const number *k);
// r = r + k p.
void accumulate_fixed_var(point *r, const fixed_table *table, const number *k);
