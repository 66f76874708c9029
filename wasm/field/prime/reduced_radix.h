// Integers modulo p in LIMBS signed limbs of LIMB_BITS bits, so that R = 2^(LIMBS * LIMB_BITS). The spare bits let a
// column of products add up without a carry, and signed limbs make a difference no larger than its operands.
#pragma once

enum { LIMB_MASK = (1 << LIMB_BITS) - 1 };

// In a tuned module a digit is a constant, and the terms of a zero one are left out.
#ifdef FIELD_CONSTANTS
#define is_known_zero(digit) ((digit) == 0)
#else
#define is_known_zero(digit) false
#endif

// The checking build tags each element, so that a formula that breaks the contract fails on any input.
typedef enum { TIGHT, DIFFERENCE, SUM } magnitude;
#ifdef CHECK_BOUNDS
#define MAGNITUDE_TAG int32_t magnitude;
#define SET_MAGNITUDE(element, value) ((element)->magnitude = (value))
#else
#define MAGNITUDE_TAG
#define SET_MAGNITUDE(element, value) ((void)0)
#endif

#if FIELD_LANES == 1
typedef struct {
  int32_t limb[LIMBS];
  MAGNITUDE_TAG
} fe;
#else
#include <wasm_simd128.h>
// pair[j] holds limbs 2j and 2j + 1 of each lane, as the two halves of its 32 bits.
typedef struct {
  v128_t pair[LIMBS / 2];
  MAGNITUDE_TAG
} fe;
#endif

// Derived by ts/field/prime-constants.ts, in this order.
typedef struct {
  number largest;
  number non_residue;
  number p;
  uint32_t bits;
  uint32_t negated_inverse; // -1 / p modulo 2^LIMB_BITS
  uint32_t zero_span;       // a loose zero is j p with |j| at most this
  // Digits of either sign, at most 2^(LIMB_BITS - 1) in size below the top one, so that most are 0 in a NIST prime.
  int32_t modulus[LIMBS];
  int32_t multiple[LIMBS]; // the largest multiple of p up to R / 16 for Montgomery, or up to R for folding
  int32_t quotient_factor; // 2^(LIMB_BITS + 9) over the top limb of `multiple`
  int32_t r_squared[LIMBS];
} field_context;
