#include "multiply/recodings.h"

void recode_binary_var(recoding *r, const number *k) {
  *r = (recoding){.length = number_length_var(k)};
  for (unsigned i = 0; i < r->length; i++)
    r->digit[i] = k->word[i / 32] >> i % 32 & 1;
}

void slide_windows_var(recoding *r, unsigned width) {
  r->zeros = r->gaps = 0;
  for (unsigned top = r->length; top > 0;) {
    unsigned end = top > width ? top - width : 0;
    unsigned lowest = end;
    while (r->digit[lowest] == 0)
      lowest++;
    int window = 0;
    for (unsigned i = top; i-- > lowest;) {
      window = 2 * window + r->digit[i];
      r->digit[i] = 0;
    }
    r->digit[lowest] = (int8_t)window;
    for (top = end; top > 0 && r->digit[top - 1] == 0;)
      top--;
    if (top > 0) {
      r->zeros += end - top;
      r->gaps++;
    }
  }
  trim_digits(r, r->length);
}
