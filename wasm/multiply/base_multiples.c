#include "multiply/interleaved.h"
#include "multiply/tiny.h"

window_entry base_multiples[BASE_RUNS * BASE_MULTIPLES];

void base_multiples_build_var(void) {
  if (!group_is_tiny())
    split_tables(base_multiples, BASE_MULTIPLES, &base_point, fe_inv_var);
#ifdef HALF_SIZE_SCALARS
  point upper;
  point_from_affine(&upper, &base_point);
  point_double_times(&upper, NUMBER_BITS / 2);
  split_multiples(&base_multiples[BASE_MULTIPLES], BASE_MULTIPLES, &upper, fe_inv_var);
#endif
}
