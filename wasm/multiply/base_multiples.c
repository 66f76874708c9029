#include "multiply/interleaved.h"
#include "multiply/tiny.h"

table_entry base_multiples[PARTS * BASE_MULTIPLES];

void base_multiples_build(void) {
  if (!group_is_tiny())
    split_tables(base_multiples, BASE_MULTIPLES, &base_point, fe_inv_var);
}
