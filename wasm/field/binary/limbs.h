// Polynomials over GF(2) of degree below m, a coefficient a bit, always fully reduced. A limb is one 64-bit word in the
// scalar kernel and two in the SIMD one, so that the same source adds and reduces in both.
#pragma once

#define BINARY_LIMBS

#ifdef __wasm_simd128__
typedef uint64_t __attribute__((vector_size(16), aligned(4))) limb;
#else
typedef uint64_t __attribute__((aligned(4))) limb;
#endif

enum {
  WORDS = (FIELD_BITS + 63) / 64,
  LIMB_BITS = 8 * sizeof(limb),
  LIMBS = (FIELD_BITS + LIMB_BITS - 1) / LIMB_BITS,
  MIDDLE_TERMS = 3,
};

typedef struct {
  limb limb[LIMBS];
} fe;

// Derived by ts/field/binary-constants.ts, in this order.
typedef struct {
  number largest;
  number trace_mask;
  uint32_t degree;
  uint32_t middle[MIDDLE_TERMS]; // the polynomial's exponents between m and 0, highest first; a trinomial ends in zeros
} field_context;

INLINE limb limb_of_number(const number *a, int index) {
  const chunk *words = (const chunk *)a;
#ifdef __wasm_simd128__
  return (limb){words[2 * index], 2 * index + 1 < WORDS ? words[2 * index + 1] : 0};
#else
  return words[index];
#endif
}
