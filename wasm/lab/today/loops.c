// The exports that every curve in the `today` experiment has, besides the loops over field.h and multiply.h.
#include "lab/curve_loops.h"
#include "multiply/fixed_base.h"

point loop_point;

static size_t base_table_size;

EXPORT void prepare_base_table(void) {
  base_table_size = fixed_table_build_var(&base_table, &base_point);
}

EXPORT size_t base_table_bytes(void) {
  return base_table_size;
}

EXPORT void loop_store_point(loop_data *data) {
  affine last;
  point_to_affine(&last, &loop_point);
  affine_store(&data->result.x, &data->result.y, &last);
}

// The first scalar times G, with no endomorphism and no table, to check the methods against.
EXPORT void double_and_add_var(loop_data *data) {
  multiply_binary_var(&loop_point, &base_point, &data->scalar[0]);
  loop_store_point(data);
}

// As loop_bulk, two products a call, which is how the formulas use a kernel that pairs them.
EXPORT void loop_pairs(fe *x, const fe *y, unsigned count) {
  for (; count > 0; count--)
    for (unsigned i = 0; i < BATCH_BLOCKS; i += 2)
      fe_mul_pair(&x[i], &x[i], &y[i], &x[i + 1], &x[i + 1], &y[i + 1]);
}
