// Morain and Olivos's signed binary form, which is the NAF, under sliding windows.
#include "lab/multiply/paper_methods.h"

// The NAF of k is (3 k - k) / 2, subtracted bit by bit.
void recode_morain_olivos_var(recoding *r, const number *k, unsigned width) {
  signed_bits form = {0};
  uint64_t sum = 0;
  for (unsigned i = 0; i < SIGNED_WORDS; i++) {
    uint32_t half = word_or_zero(k, i) >> 1 | word_or_zero(k, i + 1) << 31;
    sum = (sum >> 32) + word_or_zero(k, i) + half;
    form.plus[i] = (uint32_t)sum & ~half;
    form.minus[i] = half & ~(uint32_t)sum;
  }
  slide_windows_var(r, &form, width);
}

void multiply_morain_olivos_var(point *r, const affine *p, const number *k, unsigned width) {
  recoding windows;
  recode_morain_olivos_var(&windows, k, width);
  multiply_windows_var(r, p, &windows);
}
