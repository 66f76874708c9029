// Section 4 of Bailey and Paar: a schoolbook product over GF(p), then Theorem 1's reduction. Variable time.
#include "field/extension/long_division.h"
#include "field/extension/subfield.h"
#include "lab/field_loops.h"

// Up to degree 7 a whole product is unrolled. Above that, only each row is.
#if CAPACITY <= 7
#define UNROLLED_IF_SHORT UNROLLED
#else
#define UNROLLED_IF_SHORT
#endif

// Algorithm 1.
OUTLINED void fe_add(fe *r, const fe *a, const fe *b) {
  UNROLLED
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = subfield_add(a->at[i], b->at[i]);
}

OUTLINED void fe_sub(fe *r, const fe *a, const fe *b) {
  UNROLLED
  for (int i = 0; i < DEGREE; i++)
    r->at[i] = subfield_add(a->at[i], PRIME - b->at[i]);
}

// WITHOUT_SHIFT also reduces by folding, but multiplies by omega with a full product, as a field that is not of Type II
// must.
typedef enum { BY_FOLDING, BY_DIVISION, WITHOUT_SHIFT } reduction;

// Read from memory, so that neither compiler nor engine can turn the division into a multiplication.
static volatile const wide hidden_prime = PRIME_LITERAL;
// Also read from memory, so that a product by 2 does not become a shift.
static volatile const word hidden_two = 2;

INLINE coefficient subfield_mul(coefficient a, coefficient b, reduction method) {
  double_word x = full_product(a, b);
  if (method != BY_DIVISION)
    return reduce_by_folding(x);
#if COEFFICIENT_BITS == 32
  return (coefficient)(x % hidden_prime);
#else
  wide divisor = hidden_prime, remainder = (wide)(x >> 64);
  divide_step_var(&remainder, (word)(x >> 32), divisor);
  divide_step_var(&remainder, (word)x, divisor);
  return remainder;
#endif
}

// r = low + x^m high, where `high` has m - 1 coefficients. Type II multiplies by omega with a shift.
INLINE void reduce_polynomial(fe *r, const coefficient *low, const coefficient *high, reduction method) {
  bool shifts = OMEGA == 2 && method != WITHOUT_SHIFT;
  coefficient omega = method == WITHOUT_SHIFT ? hidden_two : OMEGA;
  UNROLLED
  for (int i = 0; i < DEGREE - 1; i++)
    r->at[i] =
        subfield_add(low[i], shifts ? subfield_add((wide)high[i] << 1, 0) : subfield_mul(high[i], omega, method));
  r->at[DEGREE - 1] = low[DEGREE - 1];
}

// m^2 products and (m - 1)^2 sums, before the reduction.
INLINE void multiply(fe *r, const fe *a, const fe *b, reduction method) {
  coefficient full[2 * CAPACITY - 1];
  UNROLLED
  for (int j = 0; j < DEGREE; j++)
    full[j] = subfield_mul(a->at[0], b->at[j], method);
  UNROLLED_IF_SHORT
  for (int i = 1; i < DEGREE; i++) {
    coefficient row = a->at[i];
    UNROLLED
    for (int j = 0; j < DEGREE; j++) {
      coefficient term = subfield_mul(row, b->at[j], method);
      full[i + j] = j < DEGREE - 1 ? subfield_add(full[i + j], term) : term;
    }
  }
  reduce_polynomial(r, full, full + DEGREE, method);
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  CHECK(is_in_bounds(a) && is_in_bounds(b));
  multiply(r, a, b, BY_FOLDING);
}

// m (m + 1) / 2 products. Each column's cross products are doubled by one shift.
OUTLINED void fe_sqr(fe *r, const fe *a) {
  coefficient full[2 * CAPACITY - 1] = {0};
  UNROLLED_IF_SHORT
  for (int i = 0; i < DEGREE - 1; i++) {
    coefficient row = a->at[i];
    UNROLLED
    for (int j = 1; j < DEGREE; j++)
      if (j > i)
        add_product(&full[i + j], row, a->at[j]);
  }
  UNROLLED
  for (int k = 0; k < 2 * DEGREE - 1; k++) {
    full[k] = subfield_add((wide)full[k] << 1, 0);
    if (k % 2 == 0)
      add_product(&full[k], a->at[k / 2], a->at[k / 2]);
  }
  reduce_polynomial(r, full, full + DEGREE, BY_FOLDING);
}

static void multiply_dividing(fe *r, const fe *a, const fe *b) {
  multiply(r, a, b, BY_DIVISION);
}

// Ignores b's top coefficient, which no product reaches.
static void reduce_pair(fe *r, const fe *a, const fe *b) {
  reduce_polynomial(r, a->at, b->at, BY_FOLDING);
}

PAIR_LOOP(loop_mul_dividing, multiply_dividing)
PAIR_LOOP(loop_reduce, reduce_pair)

#ifdef TYPE_2
static void multiply_without_shift(fe *r, const fe *a, const fe *b) {
  multiply(r, a, b, WITHOUT_SHIFT);
}

static void reduce_without_shift(fe *r, const fe *a, const fe *b) {
  reduce_polynomial(r, a->at, b->at, WITHOUT_SHIFT);
}

PAIR_LOOP(loop_mul_without_shift, multiply_without_shift)
PAIR_LOOP(loop_reduce_without_shift, reduce_without_shift)
#endif
