// GF(p)[x] / (x^m - omega) for p below 2^32, with room for CAPACITY coefficients, each a signed integer in a double.
// Nothing is ever rounded away: field/bounds.md has the proof, and ts/field/extension-doubles.ts checks it for each
// field.
//
// Tight: every coefficient is at most (p + 3) / 2 in size. A sum or a difference has twice that bound, so a sum may go
// wherever a difference may. If m is odd, a zero fills the last vector in use. Any vectors after that are unused, and
// may hold any bits.
#pragma once

#include "field/doubles/vectors.h"
#include "field/magnitude.h"

#define IN_DOUBLES

enum { VECTORS = (CAPACITY + 1) / 2 };
#define USED_VECTORS (((int)field.degree + 1) / 2)

typedef uint32_t residue;
typedef double coefficient, stored_coefficient;

typedef struct {
  union {
    coefficient at[2 * VECTORS];
    f64x2 vector[VECTORS];
  };
  MAGNITUDE_TAG
} fe;

#include "field/extension/context.h"
