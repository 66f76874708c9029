// Algorithm 5 on 64-bit words.
#define WORD_BITS 64
#include "lab/comb/algorithms.h"
#include "lab/comb/loops.h"

COMB_LOOP(loop_wide_comb, window_comb_var)
TABLE_BYTES(wide_comb, sizeof(window_table))
