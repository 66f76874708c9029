// Operand scanning on 32-bit words, unrolled like the kernel of 29-bit limbs that it is compared with. FOLD is below
// 2^16. Carries stop as soon as they can, so unlike the library's kernels this one takes variable time.
#include "field/field.h"

#define TOP_MASK ((1ULL << TOP_BITS) - 1)

// Sets the top word of r from `top`, and folds the excess into the lower words, which are already in place. `top` may
// be up to 2^16 times too large.
INLINE void fold_top(fe *r, uint64_t top) {
  do {
    uint64_t sum = (top >> TOP_BITS) * FOLD + r->word[0];
    top &= TOP_MASK;
    r->word[0] = (uint32_t)sum;
    for (int i = 1; __builtin_expect(sum >> 32, 0); i++) {
      if (i == WORDS - 1) {
        top++;
        break;
      }
      sum = r->word[i] + 1ULL;
      r->word[i] = (uint32_t)sum;
    }
  } while (__builtin_expect(top >> TOP_BITS, 0));
  r->word[WORDS - 1] = (uint32_t)top;
}

// Each word of 2 p, left uncarried, is no less than that word of any element, so nothing goes negative.
INLINED void fe_combine(fe *r, int a_times, const fe *a, int b_times, const fe *b) {
  CHECK(a->word[WORDS - 1] <= TOP_MASK && b->word[WORDS - 1] <= TOP_MASK);
  int64_t times_p = 2 * ((a_times < 0 ? -a_times : 0) + (b_times < 0 ? -b_times : 0));
  int64_t sum = 0;
  UNROLLED
  for (int i = 0; i < WORDS; i++) {
    sum = times_p * field.p.word[i] + (int64_t)a_times * a->word[i] + (int64_t)b_times * b->word[i] + (sum >> 32);
    if (i < WORDS - 1)
      r->word[i] = (uint32_t)sum;
  }
  fold_top(r, (uint64_t)sum);
}

INLINED void fe_add(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, 1, b);
}

void fe_sub(fe *r, const fe *a, const fe *b) {
  fe_combine(r, 1, a, -1, b);
}

// One row for each word of a, or for a square only its part above the diagonal. A product and two words fit 64 bits.
INLINE void scan_operands(wide *r, const fe *a, const fe *b, bool above_diagonal) {
  UNROLLED
  for (int i = 0; i < WORDS; i++)
    r->word[i] = 0;
  UNROLLED
  for (int i = 0; i < WORDS; i++) {
    uint64_t sum = 0;
    UNROLLED
    for (int j = 0; j < WORDS; j++) {
      if (above_diagonal && j <= i)
        continue;
      sum = (uint64_t)a->word[i] * b->word[j] + r->word[i + j] + (sum >> 32);
      r->word[i + j] = (uint32_t)sum;
    }
    r->word[i + WORDS] = (uint32_t)(sum >> 32);
  }
}

INLINED void wide_multiply(wide *restrict r, const fe *a, const fe *b) {
  scan_operands(r, a, b, false);
}

INLINED void wide_square(wide *restrict r, const fe *a) {
  scan_operands(r, a, a, true);
  uint64_t sum = 0;
  UNROLLED
  for (int i = 0; i < 2 * WORDS; i++) {
    uint64_t diagonal = (uint64_t)a->word[i / 2] * a->word[i / 2];
    sum = 2 * (uint64_t)r->word[i] + (uint32_t)(diagonal >> 32 * (i % 2)) + (sum >> 32);
    r->word[i] = (uint32_t)sum;
  }
}

// The part below 2^FIELD_BITS, plus FOLD times the part above.
INLINED void wide_reduce_var(fe *r, const wide *a) {
  uint64_t sum = 0;
  UNROLLED
  for (int i = 0; i < WORDS; i++) {
    uint32_t above = a->word[WORDS + i] << (32 - TOP_BITS) | (uint32_t)((uint64_t)a->word[WORDS + i - 1] >> TOP_BITS);
    sum = (i < WORDS - 1 ? a->word[i] : a->word[i] & TOP_MASK) + (uint64_t)above * FOLD + (sum >> 32);
    if (i < WORDS - 1)
      r->word[i] = (uint32_t)sum;
  }
  fold_top(r, sum);
}

OUTLINED void fe_mul(fe *r, const fe *a, const fe *b) {
  wide product;
  wide_multiply(&product, a, b);
  wide_reduce_var(r, &product);
}

OUTLINED void fe_sqr(fe *r, const fe *a) {
  wide product;
  wide_square(&product, a);
  wide_reduce_var(r, &product);
}

OUTLINED void fe_load(fe *r, const number in[1]) {
  memcpy(r, in, sizeof *r);
}

OUTLINED void fe_store(number out[1], const fe *a) {
  number value = {0};
  memcpy(&value, a, sizeof *a);
  if (number_sub(out, &value, &field.p))
    *out = value;
}

// Only the values 0 and p represent zero.
OUTLINED bool fe_is_zero_var(const fe *a) {
  return (a->word[0] == 0 || a->word[0] == field.p.word[0]) && fe_is_zero(a);
}
