// Words of 32 and 64 bits, one for each of one or four lanes, so that scalar and SIMD kernels share their source.
#pragma once

#include "base/base.h"

#if FIELD_LANES == 1

typedef uint32_t word;
typedef uint64_t wide;

INLINE wide widen(word a) {
  return a;
}

INLINE word narrow(wide a) {
  return (word)a;
}

INLINE wide product(word a, word b) {
  return (wide)a * b;
}

// Returns all ones if the top bit is set, and otherwise 0. Both the operand and the result are hidden from the
// optimiser, which would turn the mask into a select if it knew about either.
INLINE wide sign_mask(wide a) {
  __asm__("" : "+r"(a));
  wide sign = (wide)((int64_t)a >> 63);
  __asm__("" : "+r"(sign));
  return sign;
}

#else

#include <wasm_simd128.h>

typedef uint32_t word __attribute__((vector_size(16)));
typedef uint64_t wide __attribute__((vector_size(32), aligned(16)));

INLINE wide join(v128_t low, v128_t high) {
  return __builtin_shufflevector((__u64x2)low, (__u64x2)high, 0, 1, 2, 3);
}

INLINE wide widen(word a) {
  return join(wasm_u64x2_extend_low_u32x4((v128_t)a), wasm_u64x2_extend_high_u32x4((v128_t)a));
}

INLINE word narrow(wide a) {
  return __builtin_shufflevector((word)__builtin_shufflevector(a, a, 0, 1), (word)__builtin_shufflevector(a, a, 2, 3),
                                 0, 2, 4, 6);
}

// This is assembly because the optimiser moves or folds the intrinsic's two extensions, and leaves an i64x2.mul. Only
// the newest CPUs have that instruction, so engines build it from three products.
#define EXTENDED_PRODUCT(half, r, a, b)                                                                                \
  __asm__("local.get %1\nlocal.get %2\ni64x2.extmul_" half "_i32x4_u\nlocal.set %0" : "=r"(r) : "r"(a), "r"(b))

INLINE wide product(word a, word b) {
  v128_t low, high;
  EXTENDED_PRODUCT("low", low, a, b);
  EXTENDED_PRODUCT("high", high, a, b);
  return join(low, high);
}

INLINE wide sign_mask(wide a) {
  return 0 - (a >> 63);
}

#endif

INLINE word each_lane(uint32_t value) {
  return (word){0} + value;
}

// a modulo p, for a in [-p, p) and p <= 2^63.
INLINE wide raise_negative(wide a, uint64_t p) {
  return a + (sign_mask(a) & p);
}
