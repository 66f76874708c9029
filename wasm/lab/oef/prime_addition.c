// Bailey and Paar compare their Algorithm 1 with this: a sum modulo one large prime, which carries from word to word.
// Like Algorithm 1 it is unrolled, has no branch, and takes and gives fully reduced elements. The elements are those of
// lab/methods/words.h.
#include "lab/field_loops.h"

static void add_with_carries(fe *r, const fe *a, const fe *b) {
  uint32_t sum[WORDS], lowered[WORDS];
  int64_t plain = 0, less_p = 0;
  UNROLLED
  for (int i = 0; i < WORDS; i++) {
    int64_t column = (int64_t)a->word[i] + b->word[i];
    plain = column + (plain >> 32);
    less_p = column - field.p.word[i] + (less_p >> 32);
    sum[i] = (uint32_t)plain;
    lowered[i] = (uint32_t)less_p;
  }
  UNROLLED
  for (int i = 0; i < WORDS; i++)
    r->word[i] = less_p < 0 ? sum[i] : lowered[i];
}

PAIR_LOOP(loop_add_with_carries, add_with_carries)
