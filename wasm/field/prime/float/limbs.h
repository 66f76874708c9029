// Integers modulo p in LIMBS doubles, each a signed integer, with R = 2^(LIMBS * LIMB_BITS). Nothing is ever rounded
// away: field/bounds.md has the proof, and tools/modules/float-bounds.ts checks it for each layout.
//
// Tight: the limbs below the top one are at most 2^(LIMB_BITS - 1) + CARRY_SLACK in size, and the top one at most
// TOP_BOUND. A sum or a difference has twice that.
#pragma once

#include "field/doubles/vectors.h"
#include "field/prime/common.h"

#define PAIRED_PRODUCTS
#define TESTS_ZERO_BY_LIMBS
#define VARIABLE_TIME_INVERSE

// If LIMBS is odd, a zero limb fills the last vector.
enum { VECTORS = (LIMBS + 1) / 2, CARRY_SLACK = 1 << (54 - LIMB_BITS) };

typedef struct {
  union {
    double limb[2 * VECTORS];
    f64x2 vector[VECTORS];
  };
  MAGNITUDE_TAG
} fe;

// Derived by ts/field/float-constants.ts, in this order.
typedef struct {
  number largest;
  number non_residue;
  number p;
  uint32_t bits;
  uint32_t zero_span;            // a loose zero is j p with |j| at most this
  double negated_inverse;        // -1 / p modulo 2^LIMB_BITS
  double r_squared[LIMBS];       // modulo p
  double reciprocal;             // 1 / p, rounded
  double modulus[LIMBS];         // digits of either sign, as are all that follow
  double multiple[2 * VECTORS];  // p times a power of two, with its top limb near TOP_BOUND
  double quotient_factor;        // 2^((LIMBS - 1) LIMB_BITS) / multiple, rounded
  double fold[FOLD_ROWS][LIMBS]; // described in folding.h and montgomery.h
} field_context;
