// GF(p)[x] / (x^m - omega), with room for CAPACITY coefficients of COEFFICIENT_BITS bits. Each is stored times a
// constant R of the subfield's arithmetic, and always lies in [0, p): nothing is ever loose. Only the first m are used.
#pragma once

#if COEFFICIENT_BITS == 8
typedef uint8_t residue;
#elif COEFFICIENT_BITS == 16
typedef uint16_t residue;
#elif COEFFICIENT_BITS == 32
typedef uint32_t residue;
#else
typedef uint64_t residue;
#endif

// One residue for each lane.
#if FIELD_LANES == 1
typedef residue coefficient;
#else
typedef residue coefficient __attribute__((vector_size(FIELD_LANES * sizeof(residue)), aligned(16)));
#endif

typedef struct __attribute__((aligned(4))) {
  coefficient at[CAPACITY];
} fe;

#if FIELD_LANES > 1
#define LANE_BYTES sizeof(residue)
#endif

typedef struct {
  uint32_t low, high;
} stored_coefficient;

#include "field/extension/context.h"
