// Left to right over signed windows. The odd multiples stay projective, and go only as far as the largest window.
#include "lab/multiply/paper_methods.h"

void multiply_windows_var(point *r, const affine *p, const recoding *k) {
  int largest = 0;
  for (unsigned i = 0; i < k->length; i++)
    largest = __builtin_abs(k->digit[i]) > largest ? __builtin_abs(k->digit[i]) : largest;
  if (largest > 1)
    note_table(AFFINE_ELEMENTS + largest / 2 * POINT_ELEMENTS);

  static tagged_point odd[1 << (MAX_WINDOW_WIDTH - 1)]; // too large for the stack
  tagged_from_affine(&odd[0], p);
  tagged_point twice = odd[0];
  if (largest > 1)
    tagged_double(&twice);
  for (int i = 1; i <= largest / 2; i++) {
    odd[i] = twice;
    tagged_add_var(&odd[i], &odd[i - 1]);
  }

  tagged_point sum = {0};
  for (unsigned i = k->length; i-- > 0;) {
    int digit = k->digit[i];
    if (digit > 0)
      tagged_add_var(&sum, &odd[digit / 2]);
    else if (digit < 0)
      tagged_subtract_var(&sum, &odd[-digit / 2]);
    if (i > 0)
      tagged_double(&sum);
  }
  *r = sum.p;
}

void multiply_naf_var(point *r, const affine *p, const number *k) {
  recoding naf;
  naf.length = recode_naf_var(naf.digit, k, 2);
  multiply_windows_var(r, p, &naf);
}
