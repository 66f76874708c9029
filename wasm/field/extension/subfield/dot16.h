// An odd p below 2^16 on eight lanes: any with R = 2^32, or a fixed 2^16 - c with c < 2^8, m <= 16 and R = 1.
// Factors are at most p / 2 in size, so that two products fit 32 bits.
#pragma once

#include <wasm_simd128.h>

// The sum modulo 2^32, and the sum of the terms' signed high halves, which is at most 2^19 in size.
typedef struct {
  __u32x4 wrapped, high;
} half_column;

INLINE void add_dot(half_column *sum, v128_t x, v128_t y) {
  v128_t term = wasm_i32x4_dot_i16x8(x, y);
  sum->wrapped += (__u32x4)term;
  sum->high += (__u32x4)wasm_i32x4_shr(term, 16);
}

#ifdef FIELD_CONSTANTS

// The first fold leaves a value below 2^26 + 2^19 in size, and adding 2^11 p makes it positive. Two more folds bring it
// below 2^21 and then below 2 p.
INLINE v128_t reduce_half(half_column sum) {
  const uint32_t p = PRIME;
  __u32x4 value = sum.wrapped - sum.high * p + (p << 11);
  value -= (value >> 16) * p;
  value -= (value >> 16) * p;
  return wasm_u32x4_min((v128_t)value, (v128_t)(value - p));
}

#else

// a / 2^16 modulo p, above -p.
INLINE __u32x4 divide_by_half_word(__u32x4 a) {
  return (a >> 16) - ((a * field.p_inverse.low & 0xffff) * (uint32_t)PRIME >> 16);
}

// The first division leaves a value below 9 p in size, and adding 16 p makes it positive. The second leaves a value
// below p in size.
INLINE v128_t reduce_half(half_column sum) {
  const uint32_t p = PRIME;
  __u32x4 value = divide_by_half_word(sum.high + divide_by_half_word(sum.wrapped - (sum.high << 16)) + 16 * p);
  return wasm_u32x4_min((v128_t)value, (v128_t)(value + p));
}

#endif

INLINE coefficient join_halves(v128_t low, v128_t high) {
  return (coefficient)wasm_u16x8_narrow_i32x4(low, high);
}

#include "field/extension/subfield/halves.h"

INLINE factor to_factor(coefficient a) {
  return (factor)(a - ((coefficient)(a > (residue)(PRIME / 2)) & PRIME));
}
