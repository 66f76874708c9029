// The paper's algorithms on its 32-bit words, with counters. Each export sets x to its result, and returns the address
// of that one call's XOR and SHIFT counts.
#define WORD_BITS 32
#define COUNTED
#include "lab/comb/algorithms.h"

#define COUNTED_CALL(name, multiply, operand)                                                                          \
  EXPORT const void *name(fe *x, const fe *y) {                                                                        \
    const __typeof__(*(operand)) *ready = (operand);                                                                   \
    tally.xors = tally.shifts = 0;                                                                                     \
    multiply(x, x, ready);                                                                                             \
    return &tally;                                                                                                     \
  }

static OUTLINED const fixed_operand *fixed(const fe *y) {
  static fixed_operand tables;
  fix_operand(&tables, y);
  return &tables;
}

COUNTED_CALL(count_shift_and_add, shift_and_add_var, y)
COUNTED_CALL(count_reduce, reduce_joined, y)
COUNTED_CALL(count_comb, comb_var, y)
COUNTED_CALL(count_window_comb, window_comb_var, y)
COUNTED_CALL(count_fixed_comb, fixed_comb_var, fixed(y))
COUNTED_CALL(count_fixed_nibble_comb, fixed_nibble_comb_var, fixed(y))
