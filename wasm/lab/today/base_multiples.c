// The table of the simultaneous method, for the curves that use the library's version of it.
#include "multiply/interleaved.h"

EXPORT void prepare_base_multiples(void) {
  base_multiples_build_var();
}

EXPORT size_t base_multiples_bytes(void) {
  return sizeof base_multiples;
}
