// Miyaji, Ono and Cohen's Algorithm 2: the NAF of width w + 1, whose digits are windows of w bits with at least one
// zero between them, except that the last 2 w bits stay unsigned and are cut from the top, to save doublings.
#include "multiply/paper_methods.h"

void recode_miyaji_var(recoding *r, const number *k, unsigned width) {
  r->length = recode_naf_var(r->digit, k, width + 1);
  r->zeros = r->gaps = 0;
  unsigned top = 0, second = 0, windows = 0;
  for (unsigned i = 0; i < r->length; i++) {
    if (r->digit[i] == 0)
      continue;
    second = top;
    top = i;
    windows++;
    r->zeros += windows > 1 ? top - second - width : 0;
    i += width;
  }
  if (windows < 2)
    return;
  r->gaps = windows - 1;

  if (top - second > 2 * width)
    return;
  uint32_t rest = (uint32_t)(r->digit[top] * (1 << (top - second)) + r->digit[second]);
  if (rest >> 2 * width)
    return;
  unsigned low_bits = 32 - __builtin_clz(rest) - width;
  unsigned shift = low_bits + __builtin_ctz(rest >> low_bits);
  r->digit[top] = 0;
  r->digit[second] = (int8_t)(rest & ((1U << low_bits) - 1));
  r->digit[second + shift] = (int8_t)(rest >> shift);
  r->length = second + shift + 1;
}

void multiply_miyaji_var(point *r, const affine *p, const number *k) {
  recoding windows;
  recode_miyaji_var(&windows, k, PAPER_WINDOW_WIDTH);
  multiply_windows_var(r, p, &windows);
}
