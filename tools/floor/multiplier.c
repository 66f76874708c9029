// The machine's multiplying instructions at full rate: eight independent chains, so that none waits for a result.
#include "base/base.h"
#include <wasm_simd128.h>

enum { CHAINS = 8 };

// The sum of (i + 1) factor^count over the chains.
EXPORT uint32_t loop_multiply(uint32_t factor, unsigned count) {
  uint64_t x[CHAINS] = {1, 2, 3, 4, 5, 6, 7, 8};
  uint64_t sum = 0;
  for (; count > 0; count--) {
    UNROLLED
    for (int i = 0; i < CHAINS; i++) {
      x[i] *= factor;
      __asm__("" : "+r"(x[i]));
    }
  }
  UNROLLED
  for (int i = 0; i < CHAINS; i++)
    sum += x[i];
  return (uint32_t)sum;
}

// The sum of (i + count step) modulo 16 over the chains.
EXPORT uint32_t loop_swizzle(uint32_t step, unsigned count) {
  v128_t indices = wasm_u8x16_const(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  v128_t rotation = wasm_v128_and(wasm_i8x16_add(indices, wasm_u8x16_splat((uint8_t)step)), wasm_u8x16_splat(15));
  v128_t x[CHAINS];
  uint32_t sum = 0;
  UNROLLED
  for (int i = 0; i < CHAINS; i++)
    x[i] = wasm_u8x16_splat((uint8_t)i);
  for (; count > 0; count--) {
    UNROLLED
    for (int i = 0; i < CHAINS; i++)
      x[i] = wasm_i8x16_swizzle(rotation, x[i]);
  }
  UNROLLED
  for (int i = 0; i < CHAINS; i++)
    sum += wasm_u8x16_extract_lane(x[i], 0);
  return sum;
}
