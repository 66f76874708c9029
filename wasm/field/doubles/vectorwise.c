// The operations that are the same for any element in vectors of doubles.
#include "field/field.h"

// In a general module an extension field may use only some of an element's vectors. The others may hold any bits.
#if defined(USED_VECTORS) && !defined(FIELD_CONSTANTS)
#define FOR_EACH_VECTOR(j) for (int j = 0; j < USED_VECTORS; j++)
#else
#define FOR_EACH_VECTOR(j)                                                                                             \
  UNROLLED                                                                                                             \
  for (int j = 0; j < VECTORS; j++)
#endif

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
  FOR_EACH_VECTOR(j)
  r->vector[j] = a->vector[j] + b->vector[j];
  SET_MAGNITUDE(r, SUM);
}

INLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  CHECK(a->magnitude == TIGHT && b->magnitude == TIGHT);
  FOR_EACH_VECTOR(j)
  r->vector[j] = a->vector[j] - b->vector[j];
  SET_MAGNITUDE(r, DIFFERENCE);
}

// This replaces the fe_select of derived.c, which stores 32-bit words. Loading those as a vector would stall.
OUTLINED void fe_select(fe *r, choice take_first, const fe *first, const fe *second) {
  v128_t mask = wasm_u32x4_splat(take_first);
  FOR_EACH_VECTOR(j)
  r->vector[j] = (f64x2)wasm_v128_bitselect((v128_t)first->vector[j], (v128_t)second->vector[j], mask);
  SET_MAGNITUDE(r, select_word(take_first, first->magnitude, second->magnitude));
}
