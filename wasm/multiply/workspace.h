// The "workspace" is the memory of the precomputed point's table. JavaScript keeps a copy of every table, so sums and
// batches may overwrite it between uses, and linear memory does not grow with their size.
#pragma once

#include "multiply/fixed_base.h"

enum {
  POINT_TABLE_BYTES = FIXED_TABLE_ENTRIES(POINT_TABLE_WIDTH) * sizeof(table_entry),
  WORKSPACE_BYTES = POINT_TABLE_BYTES > LEAST_WORKSPACE ? POINT_TABLE_BYTES : LEAST_WORKSPACE,
};

extern _Alignas(16) uint8_t workspace_bytes[WORKSPACE_BYTES];

// The workspace as an array.
#define WORKSPACE(type) ((type *)workspace_bytes)
