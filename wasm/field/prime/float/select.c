// In place of derived.c's, which stores by words: loading those as a vector would stall.
#include "field/field.h"

OUTLINED void fe_select(fe *r, choice take_first, const fe *first, const fe *second) {
  v128_t mask = wasm_u32x4_splat(take_first);
  UNROLLED
  for (int j = 0; j < VECTORS; j++)
    r->vector[j] = (f64x2)wasm_v128_bitselect((v128_t)first->vector[j], (v128_t)second->vector[j], mask);
  SET_MAGNITUDE(r, select_word(take_first, first->magnitude, second->magnitude));
}
