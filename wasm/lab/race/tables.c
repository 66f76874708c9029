// The generator's tables, for the library's fixed-base and simultaneous methods.
#include "multiply/fixed_base.h"
#include "multiply/interleaved.h"

EXPORT void prepare_tables(void) {
  fixed_table_build_var(&base_table, &base_point);
  base_multiples_build_var();
}
