#pragma once

// Derived by tools/modules/lab/methods.ts.
typedef struct {
  number largest;
  number non_residue;
  number p;
  uint32_t bits;
} field_context;
