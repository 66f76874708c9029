// Products, squares, inverses and roots in GF(2^254), on the library's kernel for GF(2^127).
//
// That kernel is compiled into this file, so here an `fe` is a half, an element is two of them, and field.h's names
// mean the subfield's operations. tools/modules/lab/today.ts says what the four tower_ functions are linked as.
#undef FIELD_REPRESENTATION
#undef FIELD_BITS
#undef FIELD_CONSTANTS
#define FIELD_REPRESENTATION "field/binary/limbs.h"
#define FIELD_BITS 127
#define FIELD_CONSTANTS SUBFIELD_CONSTANTS
#define fe_mul half_mul
#define fe_sqr half_sqr
#define fe_inv half_inv
#define fe_sqrt_var half_sqrt

#include "field/binary/blocks.h"

INLINE fe half_sum(const fe *a, const fe *b) {
  fe sum;
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    sum.limb[i] = a->limb[i] ^ b->limb[i];
  return sum;
}

// Karatsuba's (a0 b0 + a1 b1) + (a0 b0 + (a0 + a1)(b0 + b1)) u, with each half left unreduced.
INLINE void tower_product(unreduced product[2], const fe a[2], const fe b[2]);

#ifdef __wasm_simd128__
#include "lab/today/gls254/swizzle_product.h"
#else
#include "field/binary/spaced_bits.c" // NOLINT(bugprone-suspicious-include)

INLINE void tower_product(unreduced product[2], const fe a[2], const fe b[2]) {
  limb low[BLOCK_PRODUCT_LIMBS];
  fe a_sum = half_sum(&a[0], &a[1]), b_sum = half_sum(&b[0], &b[1]);
  outlined_block_product(low, a[0].limb, b[0].limb);
  outlined_block_product(product[0].limb, a[1].limb, b[1].limb);
  outlined_block_product(product[1].limb, a_sum.limb, b_sum.limb);
  UNROLLED
  for (int i = 0; i < BLOCK_PRODUCT_LIMBS; i++) {
    product[0].limb[i] ^= low[i];
    product[1].limb[i] ^= low[i];
  }
}
#endif

#include "field/binary/frobenius.c" // NOLINT(bugprone-suspicious-include)

#undef fe_mul
#undef fe_sqr
#undef fe_inv
#undef fe_sqrt_var

OUTLINED void tower_mul(fe r[2], const fe a[2], const fe b[2]) {
  unreduced product[2];
  tower_product(product, a, b);
  UNROLLED
  for (int i = 0; i < 2; i++) {
    clear_from(&product[i], BLOCK_PRODUCT_LIMBS);
    reduce(&r[i], &product[i]);
  }
}

OUTLINED void tower_sqr(fe r[2], const fe a[2]) {
  fe sum = half_sum(&a[0], &a[1]);
  half_sqr(&r[1], &a[1]);
  half_sqr(&r[0], &sum);
}

// The conjugate over the norm, which lies in the subfield.
OUTLINED void tower_inv(fe r[2], const fe a[2]) {
  fe conjugate[2] = {half_sum(&a[0], &a[1]), a[1]}, norm[2];
  tower_mul(norm, a, conjugate);
  half_inv(&norm[0], &norm[0]);
  tower_mul(r, conjugate, norm);
}

// Constant time, though field.h does not ask for that.
bool tower_sqrt(fe r[2], const fe a[2]) {
  fe sum = half_sum(&a[0], &a[1]);
  half_sqrt(&r[1], &a[1]);
  return half_sqrt(&r[0], &sum);
}
