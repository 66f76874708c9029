#pragma once

#include "lab/field_loops.h"

// A PAIR_LOOP over an algorithm that is always inlined, and so needs a function of its own to be called in.
#define COMB_LOOP(name, multiply)                                                                                      \
  static void name##_step(fe *r, const fe *a, const fe *b) {                                                           \
    multiply(r, a, b);                                                                                                 \
  }                                                                                                                    \
  PAIR_LOOP(name, name##_step)

// The size of the table behind loop_NAME.
#define TABLE_BYTES(name, bytes)                                                                                       \
  EXPORT size_t table_bytes_##name(void) {                                                                             \
    return bytes;                                                                                                      \
  }
