#include "field/binary/trace.h"

OUTLINED uint32_t fe_trace(const fe *a) {
  number value;
  uint32_t sum = 0;
  fe_store(&value, a);
  for (int i = 0; i < NUMBER_WORDS; i++)
    sum ^= value.word[i] & field.trace_mask.word[i];
  return __builtin_popcount(sum) & 1;
}

// For odd m: c + c^4 + c^16 + ... + c^(2^(m - 1)), in m - 1 squarings.
static void half_trace(fe *z, const fe *c) {
  for (unsigned i = 1; i < field.degree; i += 2) {
    fe_sqr(z, i == 1 ? c : z);
    fe_sqr(z, z);
    fe_add(z, z, c);
  }
}

// Solves z^2 + z = c for even m, as in IEEE 1363, A.4.7, with a fixed t of trace 1 in place of the random one. It takes
// m - 1 products as well as its squarings.
static void weighted_trace(fe *z, const fe *c) {
  number monomial = {0};
  unsigned bit = number_length_var(&field.trace_mask) - 1;
  monomial.word[bit / 32] = 1U << bit % 32;
  fe t, term, partial_trace = *c;
  fe_load(&t, &monomial);
  *z = (fe){0};
  for (unsigned i = 1; i < field.degree; i++) {
    fe_sqr(z, z);
    fe_sqr(&partial_trace, &partial_trace);
    fe_mul(&term, &partial_trace, &t);
    fe_add(z, z, &term);
    fe_add(&partial_trace, &partial_trace, c);
  }
}

OUTLINED bool fe_solve_quadratic_var(fe *z, const fe *c) {
  if (fe_trace(c))
    return false;
  fe constant = *c;
  if (field.degree % 2)
    half_trace(z, &constant);
  else
    weighted_trace(z, &constant);
  return true;
}
