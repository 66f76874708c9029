// Variable base by signed sliding windows, on a table of the odd multiples up to 15 p: a doubling for each bit, and an
// addition for every six. Variable time under both names, for the lab.
#include "multiply/multiply.h"
#include "multiply/naf.h"

enum { WIDTH = 5, ODD_MULTIPLES = 1 << (WIDTH - 2) };

void multiply_point_var(point *r, const affine *p, const number *k) {
  affine table[ODD_MULTIPLES];
  int8_t digits[NAF_DIGITS];
  // In a group too small for the table, the digits are those of the plain NAF.
  bool has_table = order.bits > WIDTH;
  table[0] = *p;
  if (has_table) {
    point start;
    point_from_affine(&start, p);
    point_odd_multiples(table, ODD_MULTIPLES, &start);
  }

  *r = (point){0};
  for (unsigned length = recode_naf_var(digits, k, has_table ? WIDTH : 2), i = length; i-- > 0;) {
    if (i + 1 < length)
      point_double(r, r);
    if (digits[i] > 0) {
      point_add_affine_var(r, r, &table[digits[i] / 2]);
    } else if (digits[i] < 0) {
      affine negated;
      affine_negate_if(&negated, ~0U, &table[-digits[i] / 2]);
      point_add_affine_var(r, r, &negated);
    }
  }
}

void multiply_point(point *r, const affine *p, const number *k) {
  multiply_point_var(r, p, k);
}
