// Products in GF(p). The header that SUBFIELD names adds up a column of them and reduces it once. It defines:
//
//   factor, to_factor(a)           a coefficient made ready for multiplying
//   column, add_product(sum, x, y) a sum of up to m products; all zero bytes is 0
//   double_column(sum)             for the schoolbook square
//   reduce_column(sum)             sum / R modulo p, in [0, p)
//
// and, where it has a shortcut, wrapped_factor with OWN_WRAPPED_FACTOR and coefficient_combine with OWN_COMBINE.
// tools/modules/extension.ts refuses a field that would break a header's bounds.
#pragma once

#include "field/extension/coefficient.h"
#include SUBFIELD

INLINE coefficient coefficient_mul(coefficient a, coefficient b) {
  column sum = {0};
  add_product(&sum, to_factor(a), to_factor(b));
  return reduce_column(sum);
}

INLINE coefficient coefficient_scale(coefficient a, stored_coefficient by) {
  return coefficient_mul(a, constant(read_residue(by)));
}

// integer.c and itoh_tsujii.c also run on coefficients in doubles, so they use only the two products above, `constant`,
// `residue_in_lane` and the names below. coefficient_tight makes a loose coefficient tight, and a `link` is a value in
// the chain of products that inverts a coefficient. On integers these need no conversion.
#define coefficient_tight(a) (a)
typedef coefficient link;
#define to_link(a) (a)
#define link_mul coefficient_mul
#define inverse_from_link(a) (a)

#ifndef OWN_WRAPPED_FACTOR
// omega a, which stands for a in the products that wrap past x^m.
INLINE factor wrapped_factor(coefficient a) {
#if defined(OMEGA) && OMEGA == 2
  return to_factor(coefficient_add(a, a));
#else
  return to_factor(coefficient_scale(a, field.omega));
#endif
}
#endif

#ifndef OWN_COMBINE
INLINE coefficient coefficient_combine(int a_times, coefficient a, int b_times, coefficient b) {
  // In a prime field a column has room for only one product, so the two are reduced separately.
  if (CAPACITY == 1)
    return coefficient_add(coefficient_scale(a, field.factor[LARGEST_FACTOR + a_times]),
                           coefficient_scale(b, field.factor[LARGEST_FACTOR + b_times]));
  column sum = {0};
  add_product(&sum, to_factor(a), to_factor(constant(read_residue(field.factor[LARGEST_FACTOR + a_times]))));
  add_product(&sum, to_factor(b), to_factor(constant(read_residue(field.factor[LARGEST_FACTOR + b_times]))));
  return reduce_column(sum);
}
#endif
