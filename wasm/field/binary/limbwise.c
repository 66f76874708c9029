// The operations that need no product, for both kernels.
#include "field/field.h"

_Static_assert(NUMBER_WORDS == 2 * WORDS, "an element and its integer are the same words");

OUTLINED void fe_load(fe *r, const number in[1]) {
  CHECK(!number_is_below(&field.largest, in));
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = limb_of_number(in, i);
}

OUTLINED void fe_store(number out[1], const fe *a) {
  UNROLLED
  for (int i = 0; i < WORDS; i++)
    ((chunk *)out)[i] = ((const chunk *)a)[i];
  CHECK(!number_is_below(&field.largest, out));
}

void fe_set_one(fe *r) {
  fe_load(r, &(number){{1}});
}

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = a->limb[i] ^ b->limb[i];
}

void fe_sub(fe *r, const fe *a, const fe *b) {
  fe_add(r, a, b);
}

INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  UNROLLED
  for (int i = 0; i < LIMBS; i++)
    r->limb[i] = (a->limb[i] & -(uint64_t)(a_times & 1)) ^ (b->limb[i] & -(uint64_t)(b_times & 1));
}

INLINE uint64_t any_bits(const fe *a) {
  uint64_t any = 0;
  UNROLLED
  for (int i = 0; i < WORDS; i++)
    any |= ((const chunk *)a)[i];
  return any;
}

OUTLINED choice fe_is_zero(const fe *a) {
  uint64_t any = any_bits(a);
  return choice_if_zero((uint32_t)(any | any >> 32));
}

bool fe_is_zero_var(const fe *a) {
  return any_bits(a) == 0;
}
