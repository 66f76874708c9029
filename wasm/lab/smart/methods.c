// The rest of multiply.h as Smart has it, beside bgmw.c and signed_window.c.
#include "multiply/bgmw.h"

EXPORT void prepare_base_table(void) {
  bgmw_table_build(&base_point);
}

// His verifier makes two separate multiplications.
void multiply_double_var(point *r, const number *u, const affine *p, const number *v) {
  point general;
  multiply_point_var(&general, p, v);
  multiply_base(r, u);
  point_add_var(r, r, &general);
}
