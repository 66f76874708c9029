// The k-ary method with k = 4, on which Bailey and Paar base their estimate: unsigned digits at fixed places, and a
// table that stays projective.
#include "lab/curve_loops.h"
#include "lab/multiply/table_size.h"

enum { DIGIT_BITS = 4, DIGITS = 1 << DIGIT_BITS };

static void multiply_k_ary_var(point *r, const affine *p, const number *k) {
  point multiple[DIGITS];
  note_table(AFFINE_ELEMENTS + (DIGITS - 2) * POINT_ELEMENTS);
  multiple[0] = (point){0};
  point_from_affine(&multiple[1], p);
  for (int i = 2; i < DIGITS; i += 2) {
    point_double(&multiple[i], &multiple[i / 2]);
    point_add_mixed_var(&multiple[i + 1], &multiple[i], p);
  }

  unsigned position = number_length_var(k) / DIGIT_BITS * DIGIT_BITS;
  *r = multiple[number_bits(k, position, DIGIT_BITS)];
  while (position > 0) {
    position -= DIGIT_BITS;
    for (int i = 0; i < DIGIT_BITS; i++)
      point_double(r, r);
    point_add_var(r, r, &multiple[number_bits(k, position, DIGIT_BITS)]);
  }
}

VARIABLE_BASE_LOOP(loop_multiply_point, multiply_k_ary_var)
