// The timed loops of the `miyaji` experiment over its methods.
#include "lab/curve_loops.h"
#include "lab/multiply/paper_methods.h"

enum { WIDTH = 4 };

static lim_lee_table two_tables, one_table;
static powers_table powers;

EXPORT void prepare_tables(void) {
  // The paper's scalars have 160 bits, though the order of its first curve has 155.
  unsigned bits = order.bits > 160 ? order.bits : 160;
  lim_lee_build_var(&two_tables, &base_point, bits, 5, 2);
  lim_lee_build_var(&one_table, &base_point, bits, 6, 1);
  powers_build_var(&powers, &base_point, bits, WIDTH);
}

MULTIPLY_LOOP(loop_two_table_comb, multiply_lim_lee_var(product, &two_tables, k))
MULTIPLY_LOOP(loop_lim_lee, multiply_lim_lee_var(product, &one_table, k))
MULTIPLY_LOOP(loop_signed_bgmw, multiply_bgmw_signed_var(product, &powers, k))
MULTIPLY_LOOP(loop_miyaji, multiply_miyaji_var(product, p, k, WIDTH))
MULTIPLY_LOOP(loop_koyama_tsuruoka, multiply_koyama_tsuruoka_var(product, p, k, WIDTH))
MULTIPLY_LOOP(loop_morain_olivos, multiply_morain_olivos_var(product, p, k, WIDTH))

#define WIDTH_LOOP(width) MULTIPLY_LOOP(loop_miyaji_##width, multiply_miyaji_var(product, p, k, width))
WIDTH_LOOP(2)
WIDTH_LOOP(3)
WIDTH_LOOP(5)
WIDTH_LOOP(6)

// A recoder alone. Returns the last recoding, for bench/experiments/miyaji/recoders.ts to check.
#define RECODER_LOOP(name, recode)                                                                                     \
  EXPORT const recoding *name(const number scalars[LOOP_SCALARS], unsigned first, unsigned count) {                    \
    static recoding last;                                                                                              \
    for (unsigned pass = first; pass != first + count; pass++)                                                         \
      ONE_CALL recode(&last, &scalars[pass % LOOP_SCALARS], WIDTH);                                                    \
    return &last;                                                                                                      \
  }

RECODER_LOOP(loop_recode_miyaji, recode_miyaji_var)
RECODER_LOOP(loop_recode_koyama_tsuruoka, recode_koyama_tsuruoka_var)
RECODER_LOOP(loop_recode_morain_olivos, recode_morain_olivos_var)
