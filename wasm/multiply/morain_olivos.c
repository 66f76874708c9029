// Morain and Olivos's signed binary form, which is the NAF, under sliding windows.
#include "multiply/paper_methods.h"

void recode_morain_olivos_var(recoding *r, const number *k, unsigned width) {
  r->length = recode_naf_var(r->digit, k, 2);
  slide_windows_var(r, width);
}

void multiply_morain_olivos_var(point *r, const affine *p, const number *k) {
  recoding windows;
  recode_morain_olivos_var(&windows, k, PAPER_WINDOW_WIDTH);
  multiply_windows_var(r, p, &windows);
}
