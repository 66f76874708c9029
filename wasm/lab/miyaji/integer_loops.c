// Table 2 times a product, a square and a reduction apart. bench/experiments/miyaji/integers.ts has these loops' model.
#include "lab/field_loops.h"

// This copies a word at a time. A wider load would stall on the two stores just before it, and the stall would count
// towards the routine's time.
INLINE void copy_words(uint32_t *to, const volatile uint32_t *from) {
  UNROLLED
  for (int i = 0; i < WORDS; i++)
    to[i] = from[i];
}

// The next operand is the product's middle words, with the top one cut to size, because they depend on every word of
// the factors.
static void keep_middle(fe *x, const wide *product) {
  copy_words(x->word, &product->word[WORDS / 2]);
  x->word[WORDS - 1] &= ~0U >> (32 - TOP_BITS);
}

// The products go to a variable that an export exposes, so that the optimiser cannot drop their unused words.
static wide last;

EXPORT const wide *last_product(void) {
  return &last;
}

EXPORT void loop_wide_multiply(fe *x, const fe *y, unsigned count) {
  for (; count > 0; count--) {
    ONE_CALL wide_multiply(&last, x, y);
    keep_middle(x, &last);
  }
}

EXPORT void loop_wide_square(fe *x, const fe *y, unsigned count) {
  (void)y;
  for (; count > 0; count--) {
    ONE_CALL wide_square(&last, x);
    keep_middle(x, &last);
  }
}

// Reduces y^2 with x in place of its lower words.
EXPORT void loop_wide_reduce(fe *x, const fe *y, unsigned count) {
  wide_square(&last, y);
  for (; count > 0; count--) {
    copy_words(last.word, x->word);
    ONE_CALL wide_reduce_var(x, &last);
  }
}
