// The paper's algorithms on its 32-bit words, in timed loops.
#define WORD_BITS 32
#include "lab/comb/algorithms.h"
#include "lab/comb/loops.h"

COMB_LOOP(loop_shift_and_add, shift_and_add_var)
COMB_LOOP(loop_reduce, reduce_joined)
COMB_LOOP(loop_comb, comb_var)
COMB_LOOP(loop_window_comb, window_comb_var)

static fixed_operand fixed;

// A batch is thousands of products by the same y, so building its table once adds almost nothing to the time.
static OUTLINED void keep_fixed(const fe *y) {
  fix_operand(&fixed, y);
}

// x becomes x y.
#define FIXED_LOOP(name, multiply)                                                                                     \
  static OUTLINED void name##_step(fe *x) {                                                                            \
    multiply(x, x, &fixed);                                                                                            \
  }                                                                                                                    \
  EXPORT void name(fe *x, const fe *y, unsigned count) {                                                               \
    keep_fixed(y);                                                                                                     \
    for (; count > 0; count--)                                                                                         \
      name##_step(x);                                                                                                  \
  }

FIXED_LOOP(loop_fixed_comb, fixed_comb_var)
FIXED_LOOP(loop_fixed_nibble_comb, fixed_nibble_comb_var)

TABLE_BYTES(window_comb, sizeof(window_table))
TABLE_BYTES(fixed_comb, sizeof fixed.by_byte)
TABLE_BYTES(fixed_nibble_comb, sizeof fixed.by_nibble)
