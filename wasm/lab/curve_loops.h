// Timed loops over a curve, on one lane. Each macro defines an export that bench/experiments/workloads/curve.ts can run
// and check. A loop's passes are numbered from `first`, so that each call can resume where the last one stopped.
#pragma once

#include "lab/field_loops.h"
#include "multiply/multiply.h"

// These must match bench/experiments/workloads.
enum { LOOP_SCALARS = 128, LOOP_PEERS = 4 };

typedef struct {
  number x, y;
} coordinates;

typedef struct {
  coordinates result;
  number scalar[LOOP_SCALARS];
  // The rest is for the protocols.
  number digest[LOOP_SCALARS]; // (r, scalar[i]) is peer[0]'s signature of digest[i]
  number r;
  coordinates peer[LOOP_PEERS];
} loop_data;

INLINE const number *scalar_of_pass(const loop_data *data, unsigned pass) {
  return &data->scalar[pass % LOOP_SCALARS];
}

// A loop over points leaves its last point here. loop_store_point converts it afterwards, outside the timed work.
extern point loop_point;

// Each pass runs `step`, a call that sets `product`. The call may use the pass's scalar `k`, the following scalar
// `next`, and the point `p`, which starts as G. The pass then makes the product affine, as any caller must, and that
// becomes the next p.
#define MULTIPLY_LOOP(name, step)                                                                                      \
  EXPORT void name(const loop_data *data, unsigned first, unsigned count) {                                            \
    affine last = base_point, *p = &last;                                                                              \
    point *product = &loop_point;                                                                                      \
    for (unsigned pass = first; pass != first + count; pass++) {                                                       \
      __attribute__((unused)) const number *k = scalar_of_pass(data, pass), *next = scalar_of_pass(data, pass + 1);    \
      ONE_CALL step;                                                                                                   \
      point_to_affine(p, product);                                                                                     \
    }                                                                                                                  \
    point_from_affine(product, p);                                                                                     \
  }

// For methods with the signatures of multiply_base, multiply_point and multiply_double_var.
#define FIXED_BASE_LOOP(name, multiply) MULTIPLY_LOOP(name, multiply(product, k))
#define VARIABLE_BASE_LOOP(name, multiply) MULTIPLY_LOOP(name, multiply(product, p, k))
#define SIMULTANEOUS_LOOP(name, multiply) MULTIPLY_LOOP(name, multiply(product, k, p, next))
