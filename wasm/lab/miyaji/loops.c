// The timed loops of the `miyaji` experiment over its methods.
#include "lab/curve_loops.h"
#include "multiply/paper_methods.h"

static comb_table two_tables, one_table;
static radix_16_table powers;

EXPORT void prepare_tables(void) {
  // The paper's scalars have 160 bits, though the order of its first curve has 155.
  unsigned bits = order.bits > 160 ? order.bits : 160;
  two_table_comb_build_var(&two_tables, &base_point, bits);
  lim_lee_build_var(&one_table, &base_point, bits);
  radix_16_build_var(&powers, &base_point, bits);
}

MULTIPLY_LOOP(loop_two_table_comb, multiply_comb_var(product, &two_tables, k))
MULTIPLY_LOOP(loop_lim_lee, multiply_comb_var(product, &one_table, k))
MULTIPLY_LOOP(loop_signed_bgmw, multiply_bgmw_signed_var(product, &powers, k))
VARIABLE_BASE_LOOP(loop_miyaji, multiply_miyaji_var)
VARIABLE_BASE_LOOP(loop_koyama_tsuruoka, multiply_koyama_tsuruoka_var)
VARIABLE_BASE_LOOP(loop_morain_olivos, multiply_morain_olivos_var)
