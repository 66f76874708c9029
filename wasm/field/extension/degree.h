// What every extension kernel needs to walk over an element's coefficients.
#pragma once

#include "field/field.h"

#define PRIME ((residue)((uint64_t)field.p.high << 32 | field.p.low))
#define DEGREE (CAPACITY == 1 ? 1 : (int)field.degree)

// A tuned module unrolls its loops over the coefficients.
#ifdef FIELD_CONSTANTS
#define UNROLLED_IF_TUNED UNROLLED
#else
#define UNROLLED_IF_TUNED
#endif

// V8 orders straight-line code breadth first, so it would start every column of a product at once and spill most of
// them. A branch after each keeps them apart. It is never taken: no element lies at the top of the address space.
INLINE void end_column(__attribute__((unused)) const fe *r, __attribute__((unused)) int k) {
#ifdef FIELD_CONSTANTS
  if (opaque((uint32_t)(uintptr_t)r) == ~(uint32_t)k)
    __builtin_trap();
#endif
}

#if FIELD_LANES == 1
#define IN_LANE(value, lane) (value)
#else
#define IN_LANE(value, lane) ((value)[lane])
#endif
