// The operations of every kernel that go by way of the parts' integers. An element's integer is real + p imaginary.
#include "lab/today/fourq/field.h"

// 2^127 = 1. The first fold ends less than 2^14 outside [0, 2^127), and the second inside.
void part_from_limbs(number *r, int64_t *limbs, unsigned count, unsigned width) {
  unsigned top_bits = PRIME_BITS - (count - 1) * width;
  CHECK(width < 63 && top_bits < 63);
  int64_t carry = 0;
  for (int pass = 0; pass < 3; pass++) {
    for (unsigned i = 0; i < count; i++) {
      unsigned bits = i < count - 1 ? width : top_bits;
      carry += limbs[i];
      limbs[i] = carry & ((1LL << bits) - 1);
      carry >>= bits;
    }
  }
  CHECK(carry == 0);
  number_from_limbs(r, limbs, count, width);
}

// For a part below 2 p. Returns 1 if it took p off.
static uint32_t reduce_once(number *part) {
  number lowered;
  uint32_t borrow = number_sub(&lowered, part, &field.p);
  number_select(part, choice_from_bit(borrow), part, &lowered);
  return 1 - borrow;
}

static OUTLINED void store_reduced(number parts[2], const fe *a) {
  fe_store_parts(parts, a);
  reduce_once(&parts[0]);
  reduce_once(&parts[1]);
}

// low + 2^127 high = (low + high) + p high.
OUTLINED void fe_load(fe *r, const number in[1]) {
  number parts[2];
  for (int i = 0; i < NUMBER_WORDS; i++)
    parts[0].word[i] = in->word[i] & field.p.word[i];
  number_shift_right(&parts[1], in, PRIME_BITS);
  number_add(&parts[0], &parts[0], &parts[1]);
  number_add(&parts[1], &parts[1], &(number){{reduce_once(&parts[0])}});
  fe_load_parts(r, parts);
}

OUTLINED void fe_store(number out[1], const fe *a) {
  number parts[2], raised = {0};
  store_reduced(parts, a);
  for (int i = 0; i < NUMBER_WORDS / 2; i++)
    raised.word[NUMBER_WORDS / 2 + i] = parts[1].word[i];
  number_shift_right(&raised, &raised, 1);
  number_sub(out, &raised, &parts[1]);
  number_add(out, out, &parts[0]);
}

OUTLINED void fe_set_one(fe *r) {
  fe_load_parts(r, (number[2]){{{1}}});
}

OUTLINED choice fe_is_zero(const fe *a) {
  number parts[2];
  store_reduced(parts, a);
  return number_is_zero(&parts[0]) & number_is_zero(&parts[1]);
}

bool fe_is_zero_var(const fe *a) {
  return fe_is_zero(a);
}

// The inverse is the conjugate over the norm. The norm lies in F_p, so inverting it takes half the division steps of a
// 256-bit prime.
INLINE void invert(fe *r, const fe *a, bool is_public) {
  fe conjugate, norm;
  number parts[2];
  fe_conjugate(&conjugate, a);
  fe_mul(&norm, a, &conjugate);
  store_reduced(parts, &norm);
  if (is_public)
    number_invert_var(&parts[0], &parts[0], &field.p);
  else
    number_invert(&parts[0], &parts[0], &field.p, PRIME_BITS);
  fe_load_parts(&norm, parts);
  fe_mul(r, &conjugate, &norm);
}

OUTLINED void fe_inv(fe *r, const fe *a) {
  invert(r, a, false);
}

OUTLINED void fe_inv_var(fe *r, const fe *a) {
  invert(r, a, true);
}
