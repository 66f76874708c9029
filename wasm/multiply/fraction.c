// Euclid's algorithm on n and k, stopped halfway. Each row has remainder = cofactor k modulo n, and so does any
// combination of rows. So if one of Lehmer's steps, which look only at the leading bits, takes a wrong quotient, the
// result may be longer but is still right.
#include "multiply/fraction.h"

// A round takes about 29 bits off the remainders, and adds at most 31 to the cofactors.
enum { LEADING_BITS = 60, FACTOR_BITS = 30, MOST_ROUNDS = 6 };

// In two's complement.
typedef struct {
  number remainder, cofactor;
} row;

// r = x a + y b, for factors of opposite signs below 2^FACTOR_BITS in size.
static OUTLINED void combine(number *r, int64_t x, const number *a, int64_t y, const number *b) {
  int64_t sum = 0;
  for (int i = 0; i < NUMBER_WORDS; i++) {
    sum = (sum >> 32) + x * a->word[i] + y * b->word[i];
    r->word[i] = (uint32_t)sum;
  }
}

static bool is_negative(const number *a) {
  return a->word[NUMBER_WORDS - 1] >> 31;
}

// Sets r to that combination of the rows, negated if necessary so that its remainder is not negative.
static OUTLINED void combine_rows_var(row *r, const int64_t factors[2], const row rows[2]) {
  for (int64_t sign = 1; sign == 1 || is_negative(&r->remainder); sign -= 2) {
    combine(&r->remainder, sign * factors[0], &rows[0].remainder, sign * factors[1], &rows[1].remainder);
    combine(&r->cofactor, sign * factors[0], &rows[0].cofactor, sign * factors[1], &rows[1].cofactor);
  }
}

static uint64_t leading_bits(const number *a, unsigned shift) {
  return (uint64_t)number_bits(a, shift + 30, 31) << 30 | number_bits(a, shift, 30);
}

// Takes Euclid's steps on the leading bits until the smaller falls below `enough`, and applies them to the rows.
// `enough` is at least 2^FACTOR_BITS, so no factor exceeds 2^(LEADING_BITS - FACTOR_BITS).
static void run_round_var(row rows[2], unsigned shift, uint64_t enough) {
  uint64_t larger = leading_bits(&rows[0].remainder, shift), smaller = leading_bits(&rows[1].remainder, shift);
  int64_t factors[2][2] = {{1, 0}, {0, 1}};
  while (smaller >= enough) {
    uint64_t quotient = larger / smaller, rest = larger - quotient * smaller;
    larger = smaller;
    smaller = rest;
    UNROLLED
    for (int i = 0; i < 2; i++) {
      int64_t next = factors[0][i] - (int64_t)quotient * factors[1][i];
      factors[0][i] = factors[1][i];
      factors[1][i] = next;
    }
  }
  const row before[2] = {rows[0], rows[1]};
  for (int i = 0; i < 2; i++)
    combine_rows_var(&rows[i], factors[i], before);
}

void scalar_as_fraction_var(signed_number *top, signed_number *bottom, const number *k) {
  unsigned half = (order.bits + 1) / 2;
  row rows[2] = {{order.n}, {*k, {{1}}}};
  for (int round = 0; round < MOST_ROUNDS && number_length_var(&rows[1].remainder) > half; round++) {
    // A round sees only the leading bits, so either remainder may now be the larger.
    unsigned lengths[2] = {number_length_var(&rows[0].remainder), number_length_var(&rows[1].remainder)};
    unsigned shift = (lengths[0] > lengths[1] ? lengths[0] : lengths[1]) - LEADING_BITS;
    run_round_var(rows, shift, 1ULL << (half > shift + FACTOR_BITS ? half - shift : FACTOR_BITS));
  }
  *top = (signed_number){rows[1].remainder};
  *bottom = (signed_number){rows[1].cofactor, choice_from_bit(is_negative(&rows[1].cofactor))};
  if (bottom->negative)
    number_sub(&bottom->magnitude, &(number){0}, &bottom->magnitude);
  // Verification multiplies its equation by `bottom`, so any signature would pass if that were 0.
  GUARD(!number_is_zero(&bottom->magnitude));
}
