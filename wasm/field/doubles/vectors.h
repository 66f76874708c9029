// Integers held exactly in doubles, two to a vector.
#pragma once

#include "base/base.h"
#include <wasm_simd128.h>

#define SELECTS_BY_VECTORS

typedef double __attribute__((vector_size(16), aligned(8))) f64x2;

// Adding and subtracting this rounds anything below 2^51 in size to an integer.
#define ROUNDER 0x3p51

#ifdef __wasm_relaxed_simd__

// x y + z with one rounding, on an engine that passed the probe in ts/runtime/features.ts.
INLINE f64x2 fused(f64x2 x, f64x2 y, f64x2 z) {
  return (f64x2)wasm_f64x2_relaxed_madd((v128_t)x, (v128_t)y, (v128_t)z);
}

// z - x y.
INLINE f64x2 fused_subtract(f64x2 x, f64x2 y, f64x2 z) {
  return (f64x2)wasm_f64x2_relaxed_nmadd((v128_t)x, (v128_t)y, (v128_t)z);
}

#endif

// Engines take four or more instructions to build a vector constant from immediates, and only one to load it. This
// attribute makes the optimiser treat a constant as a variable, so that it stays in memory.
#define IN_MEMORY __attribute__((used))

// The field's constants, where load_splat can read them.
#ifndef FIELD_CONSTANTS
#define stored_field field
#endif

INLINE f64x2 load_splat(const double *constant) {
  double value = *(const volatile double *)constant;
  return (f64x2){value, value};
}

#ifdef CHECK_BOUNDS
static inline bool within(f64x2 x, double bound) {
  return __builtin_fabs(x[0]) <= bound && __builtin_fabs(x[1]) <= bound;
}
#endif

// These convert between doubles and integers below 2^51 in size, through the low bits of a double. A cast would not be
// constant time, because engines branch in their conversions.
typedef union {
  double value;
  int64_t bits;
} double_bits;

INLINE int64_t to_integer(double x) {
  return (double_bits){x + ROUNDER}.bits - (double_bits){ROUNDER}.bits;
}

INLINE double to_double(int64_t x) {
  return (double_bits){.bits = x + (double_bits){ROUNDER}.bits}.value - ROUNDER;
}
