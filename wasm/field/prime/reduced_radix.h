// Integers modulo p in LIMBS signed limbs of LIMB_BITS bits, so that R = 2^(LIMBS * LIMB_BITS). The spare bits let a
// column of products add up without a carry, and signed limbs make a difference no larger than its operands.
#pragma once

#include "field/prime/common.h"

// Limbs of over 30 bits need wide arithmetic: i64.mul_wide_s and i64.add128.
#define WIDE_LIMBS (LIMB_BITS > 30)
#if WIDE_LIMBS
typedef int64_t limb;
#else
typedef int32_t limb;
#endif

#define LIMB_MASK (((limb)1 << LIMB_BITS) - 1)

#if FIELD_LANES == 1
#define VARIABLE_TIME_INVERSE
#define LONG_COMBINE
typedef struct {
  limb limb[LIMBS];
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
  uint32_t zero_span;   // a loose zero is j p with |j| at most this
  limb negated_inverse; // -1 / p modulo 2^LIMB_BITS
  // Digits of either sign, at most 2^(LIMB_BITS - 1) in size below the top one, so that most are 0 in a NIST prime.
  limb modulus[LIMBS];
  limb multiple[LIMBS];  // the largest multiple of p up to R / 16 for Montgomery, or up to R for folding
  limb r_squared[LIMBS]; // modulo p, in digits that are not negative
  limb quotient_factor;  // 2^(LIMB_BITS + 9) over the top limb of `multiple`
} field_context;
