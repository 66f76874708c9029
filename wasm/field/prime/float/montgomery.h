// Any odd prime, in Montgomery form. The lower LIMBS columns are cleared by adding multiples of p, with no carry
// between them, and the upper ones are the result.
//
// If p = -1 modulo RADIX, as for P-256 (SELF_CLEARING), adding p times the value of column i clears that column.
// Otherwise row i of field.fold is RADIX^(i + 1 - LIMBS) modulo p, and multiplying by it moves column i up to column
// LIMBS - 1 without waiting for any other column. Only column LIMBS - 1 then needs Montgomery's factor -1 / p.
#pragma once

#include "field/prime/float/columns.h"

// Adds to column k its term of the multiple that clears column i.
INLINE void add_reduction(column *c, f64x2 cleared, int i, int k) {
  if (SELF_CLEARING || i == LIMBS - 1) {
    if (k - i < LIMBS)
      ADD_MULTIPLE(c, cleared, modulus[k - i]);
  } else if (k >= LIMBS - 1 && k < 2 * LIMBS - 1) {
    ADD_MULTIPLE(c, cleared, fold[i][k - LIMBS + 1]);
  }
}

// Gives the m that makes t + m p_0 a multiple of RADIX. That sum is exact, and goes to the column's upper part.
INLINE f64x2 clear_last_column(const anchors *w, column *c, f64x2 t) {
  column product = empty_column(w);
  add_product(&product, t, load_splat(&stored_field.negated_inverse));
  c->upper += fused(product.low, load_splat(&stored_field.modulus[0]), t);
  return product.low;
}

INLINE void reduce_product(const anchors *w, f64x2 r[LIMBS], const factors *f) {
  f64x2 cleared[LIMBS];
  column c[2 * LIMBS + TURNS];
  const column none = empty_column(w);
  UNROLLED
  for (int first = 0; first < 2 * LIMBS; first += TURNS) {
    product_columns(w, c, f, first);
    UNROLLED
    for (int i = 0; i < LIMBS && i < first; i++) {
      UNROLLED
      for (int k = first; k < first + TURNS; k++)
        add_reduction(&c[k], cleared[i], i, k);
    }
    UNROLLED
    for (int k = first; k < first + TURNS && k < 2 * LIMBS; k++) {
      UNROLLED
      for (int i = first; i < LIMBS && i < k; i++)
        add_reduction(&c[k], cleared[i], i, k);
      end_chain(w, &c[k]);
      f64x2 value = column_value(w, &c[k], k > 0 ? &c[k - 1] : &none);
      if (k >= LIMBS)
        r[k - LIMBS] = value;
      else
        cleared[k] = SELF_CLEARING || k < LIMBS - 1 ? value : clear_last_column(w, &c[k], value);
    }
  }
}
