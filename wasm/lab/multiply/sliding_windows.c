#include "lab/multiply/recodings.h"

void recode_binary_var(recoding *r, const number *k) {
  *r = (recoding){.length = number_length_var(k)};
  for (unsigned i = 0; i < r->length; i++)
    r->digit[i] = k->word[i / 32] >> i % 32 & 1;
}

// One past the highest digit below `end` that is not zero, or 0 when there is none.
INLINE unsigned top_below(const signed_bits *form, unsigned end) {
  unsigned i = end / 32;
  uint32_t any = (form->plus[i] | form->minus[i]) & ((1U << end % 32) - 1);
  while (!any && i > 0) {
    i--;
    any = form->plus[i] | form->minus[i];
  }
  return any ? 32 * i + 32 - __builtin_clz(any) : 0;
}

INLINE int bits_between(const uint32_t *words, unsigned end, unsigned top) {
  return (int)(*(const chunk *)&words[end / 32] >> end % 32 & ((1U << (top - end)) - 1));
}

void slide_windows_var(recoding *r, const signed_bits *form, unsigned width) {
  *r = (recoding){0};
  for (unsigned top = top_below(form, 32 * SIGNED_WORDS); top > 0;) {
    unsigned end = top > width ? top - width : 0;
    int window = bits_between(form->plus, end, top) - bits_between(form->minus, end, top);
    unsigned zeros = __builtin_ctz(window);
    r->digit[end + zeros] = (int8_t)(window >> zeros);
    r->length = r->length ? r->length : end + zeros + 1;
    top = top_below(form, end);
    if (top > 0) {
      r->zeros += end - top;
      r->gaps++;
    }
  }
}
