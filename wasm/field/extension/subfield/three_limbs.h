// Coefficients of up to 3 LIMB_BITS bits, as three limbs. By Karatsuba's identity a product is six word products, and
// the subtractions that go with them are done once for the whole column.
#pragma once

enum { LIMB_MASK = (1 << LIMB_BITS) - 1, TERMS = 6 };

// The limbs, then their sums in pairs.
typedef struct {
  word term[TERMS];
} factor;

typedef struct {
  wide term[TERMS];
} column;

INLINE factor to_factor(coefficient a) {
  word low = narrow(a) & LIMB_MASK, middle = narrow(a >> LIMB_BITS) & LIMB_MASK, high = narrow(a >> 2 * LIMB_BITS);
  return (factor){{low, middle, high, low + middle, low + high, middle + high}};
}

INLINE void add_product(column *sum, factor x, factor y) {
  UNROLLED
  for (int i = 0; i < TERMS; i++)
    sum->term[i] += product(x.term[i], y.term[i]);
}

INLINE void double_column(column *sum) {
  UNROLLED
  for (int i = 0; i < TERMS; i++)
    sum->term[i] <<= 1;
}

// The sum as five limbs, not carried.
INLINE void to_limbs(wide limb[5], column sum) {
  const wide *term = sum.term;
  limb[0] = term[0];
  limb[1] = term[3] - term[0] - term[1];
  limb[2] = term[4] - term[0] - term[2] + term[1];
  limb[3] = term[5] - term[1] - term[2];
  limb[4] = term[2];
}
