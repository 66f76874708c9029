// A fixed p below 2^8 on eight lanes, with R = 2^16. A column is below 2^16 p even with omega multiplied in unreduced.
#pragma once

#include <wasm_simd128.h>

typedef v128_t half_column;

INLINE void add_dot(half_column *sum, v128_t x, v128_t y) {
  *sum = wasm_i32x4_add(*sum, wasm_i32x4_dot_i16x8(x, y));
}

// One Montgomery step with a multiplier of either sign, which leaves (-p / 2, 3 p / 2).
INLINE v128_t reduce_half(half_column sum) {
  v128_t multiple = wasm_i16x8_mul(sum, wasm_u16x8_splat((uint16_t)field.p_inverse.low));
  return wasm_i32x4_shr(wasm_i32x4_sub(sum, wasm_i32x4_dot_i16x8(multiple, wasm_u32x4_splat(PRIME))), 16);
}

INLINE coefficient join_halves(v128_t low, v128_t high) {
  v128_t p = wasm_u16x8_splat(PRIME);
  v128_t value = wasm_i16x8_narrow_i32x4(low, high);
  value = wasm_u16x8_min(value, wasm_i16x8_add(value, p));
  return (coefficient)wasm_u16x8_min(value, wasm_i16x8_sub(value, p));
}

#include "field/extension/subfield/halves.h"

INLINE factor to_factor(coefficient a) {
  return (factor)a;
}

#define OWN_WRAPPED_FACTOR
INLINE factor wrapped_factor(coefficient a) {
  return (factor)(a * OMEGA);
}
