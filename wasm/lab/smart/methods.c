// The rest of multiply.h as Smart has it, beside bgmw.c and signed_window.c.
#include "lab/multiply/bgmw.h"

static bool base_moves;

EXPORT void prepare_base_table(void) {
  bgmw_table_build(&base_point, 4);
}

// Models a smart card that changes its base point on every run, against power analysis, and so can keep no table for
// it.
EXPORT void let_base_move(bool moves) {
  base_moves = moves;
}

void multiply_generator_var(point *r, const number *k) {
  if (base_moves)
    multiply_point(r, &base_point, k);
  else
    multiply_bgmw_var(r, k);
}

// Smart's verifier makes two separate multiplications.
void multiply_separately_var(point *r, const number *u, const affine *p, const number *v) {
  point general;
  multiply_point_var(&general, p, v);
  multiply_base(r, u);
  point_add_var(r, r, &general);
}
