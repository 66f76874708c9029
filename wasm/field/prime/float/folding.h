// Reduction by folding, for a prime where R modulo p has few non-zero digits and none in the top limb. Those digits are
// the only row of field.fold. Columns are summed from the top down, so that each upper column is known by the time that
// it is folded into a lower one.
#pragma once

#include "field/prime/float/columns.h"

INLINE void reduce_product(const anchors *w, f64x2 r[LIMBS], const factors *f) {
  f64x2 value[2 * LIMBS];
  column all[2 * LIMBS + TURNS], *c = all + TURNS;
  c[2 * LIMBS - 1] = empty_column(w);
  UNROLLED
  for (int k = 2 * LIMBS - 2; k >= 0; k--) {
    if ((2 * LIMBS - 2 - k) % TURNS == 0)
      product_columns(w, c, f, k + 1 - TURNS);
    UNROLLED
    for (int j = 0; j < LIMBS - 1; j++)
      if (k - j >= 0 && k - j < LIMBS)
        ADD_MULTIPLE(&c[k], value[LIMBS + k - j], fold[0][j]);
    end_chain(w, &c[k]);
    value[k + 1] = column_value(w, &c[k + 1], &c[k]);
  }
  value[0] = c[0].low;

  // The top limb's quotient by p is small, and so are all of p's digits below the top one.
  f64x2 quotient = fused(value[LIMBS - 1], load_splat(&stored_field.quotient_factor), w->rounder) - w->rounder;
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r[i] = is_known_zero(field.modulus[i]) ? value[i]
                                           : fused_subtract(quotient, load_splat(&stored_field.modulus[i]), value[i]);
}
