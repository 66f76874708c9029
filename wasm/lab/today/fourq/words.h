// The wide kernel's element: each part is one 128-bit integer from 0 to p, so nothing is ever loose.
#pragma once

#define VARIABLE_TIME_INVERSE

typedef unsigned __int128 __attribute__((may_alias, aligned(4))) residue;

typedef struct {
  residue real, imaginary;
} fe;

typedef struct {
  number largest, non_residue, p;
} field_context;
