// Miyaji, Ono and Cohen's Algorithm 2: the NAF of width w + 1, whose digits are windows of w bits with at least one
// zero between them, except that the last 2 w bits stay unsigned and are cut from the top, to save doublings.
#include "lab/multiply/paper_methods.h"

void recode_miyaji_var(recoding *r, const number *k, unsigned width) {
  r->length = recode_naf_var(r->digit, k, width + 1);
  r->zeros = r->gaps = 0;
  unsigned windows = 0;
  for (unsigned i = 0; i < r->length; i++)
    windows += r->digit[i] != 0;
  if (windows < 2)
    return;
  unsigned top = r->length - 1, second = top - width - 1, lowest = 0;
  while (r->digit[second] == 0)
    second--;
  while (r->digit[lowest] == 0)
    lowest++;
  r->gaps = windows - 1;
  r->zeros = top - lowest - r->gaps * width;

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

void multiply_miyaji_var(point *r, const affine *p, const number *k, unsigned width) {
  recoding windows;
  recode_miyaji_var(&windows, k, width);
  multiply_windows_var(r, p, &windows);
}
