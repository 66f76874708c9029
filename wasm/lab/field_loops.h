// Timed loops over a field. Each macro defines an export that bench/experiments/workloads/field.ts can run and check.
// Both operands keep changing, so that a variable-time routine cannot settle on one path.
#pragma once

#include "field/field.h"

// Put this before a call to keep it from being inlined, so that every routine is timed with exactly one call.
#define ONE_CALL [[clang::noinline]]

// (x, y) becomes (y, x op y), by operation(r, a, b). The pointers are swapped, so nothing is copied.
#define PAIR_LOOP(name, operation)                                                                                     \
  EXPORT void name(fe *x, fe *y, unsigned count) {                                                                     \
    for (; count > 0; count--) {                                                                                       \
      fe *result = x;                                                                                                  \
      ONE_CALL operation(result, x, y);                                                                                \
      x = y;                                                                                                           \
      y = result;                                                                                                      \
    }                                                                                                                  \
  }

// x becomes x^2, by square(r, a).
#define SQUARE_LOOP(name, square)                                                                                      \
  EXPORT void name(fe *x, const fe *y, unsigned count) {                                                               \
    (void)y;                                                                                                           \
    for (; count > 0; count--)                                                                                         \
      ONE_CALL square(x, x);                                                                                           \
  }

// x becomes 1 / x + y, by invert(r, a). Without the addition, x would alternate between two values.
#define INVERSE_LOOP(name, invert)                                                                                     \
  EXPORT void name(fe *x, const fe *y, unsigned count) {                                                               \
    for (; count > 0; count--) {                                                                                       \
      ONE_CALL invert(x, x);                                                                                           \
      fe_combine(x, 1, x, 1, y);                                                                                       \
    }                                                                                                                  \
  }

// BATCH_ELEMENTS must match bench/experiments/workloads/field.ts.
enum { BATCH_ELEMENTS = 64, BATCH_BLOCKS = BATCH_ELEMENTS / FIELD_LANES };

// x[i] becomes x[i] y[i] across a batch, by multiply(r, a, b). No product waits for its neighbour.
#define BULK_LOOP(name, multiply)                                                                                      \
  EXPORT void name(fe *x, const fe *y, unsigned count) {                                                               \
    _Static_assert(BATCH_ELEMENTS % FIELD_LANES == 0, "a batch is whole blocks");                                      \
    for (; count > 0; count--)                                                                                         \
      for (unsigned i = 0; i < BATCH_BLOCKS; i++)                                                                      \
        ONE_CALL multiply(&x[i], &x[i], &y[i]);                                                                        \
  }
