// As multiplier.c, for the instruction of a `wide` or an `fma` kernel, whichever this is compiled as.
#include "base/base.h"
#include <wasm_simd128.h>

enum { CHAINS = 8 };

#ifdef __wasm_relaxed_simd__
typedef double __attribute__((vector_size(16))) value;

INLINE value widen(uint32_t x) {
  return (value){x, x};
}

// x + factor^2, which stays far from infinity.
INLINE value step(value x, value factor) {
  return (value)wasm_f64x2_relaxed_madd((v128_t)factor, (v128_t)factor, (v128_t)x);
}

#define NARROW(x) ((uint32_t)(uint64_t)(x)[0])
#else
typedef uint64_t value;

INLINE value widen(uint32_t x) {
  return x;
}

// The sum of the halves of x factor, so that both are needed.
INLINE value step(value x, value factor) {
  unsigned __int128 product = (unsigned __int128)x * factor;
  return (value)product + (value)(product >> 64);
}

#define NARROW(x) ((uint32_t)(x))
#endif

// The sum of the chains, of which chain i starts at i + 1.
EXPORT uint32_t loop_newer(uint32_t factor, unsigned count) {
  value x[CHAINS], sum = widen(0);
  UNROLLED
  for (int i = 0; i < CHAINS; i++)
    x[i] = widen(i + 1);
  for (; count > 0; count--) {
    UNROLLED
    for (int i = 0; i < CHAINS; i++)
      x[i] = step(x[i], widen(factor));
  }
  UNROLLED
  for (int i = 0; i < CHAINS; i++)
    sum += x[i];
  return NARROW(sum);
}
