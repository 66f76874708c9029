// Timed loops over a curve, on one lane. Each macro defines an export that bench/experiments/workloads/curve.ts can run
// and check. A loop's passes are numbered from `first`, so that one call goes on through the scalars after another.
#pragma once

#include "lab/field_loops.h"
#include "multiply/multiply.h"

// As in bench/experiments/workloads.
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

// Where a loop over points leaves its last, for loop_store_point. Converting it is no part of the timed work.
extern point loop_point;

// Each pass sets `product` by the call in `step`, from the scalar `k`, the one after it, `next`, and `p`, which is G at
// first. It then makes the product affine, as any caller must, and that is the next p.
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
