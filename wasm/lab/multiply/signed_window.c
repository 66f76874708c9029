// Variable base by signed windows, on an affine table of odd multiples. At Smart's width, 5, that is a doubling for
// each bit and an addition for every six.
#include "lab/multiply/paper_methods.h"
#include "multiply/multiply.h"

// The Frobenius map of a Koblitz curve. 3S, or 2S in affine coordinates.
static void apply_tau(point *r, const point *p) {
  fe_sqr(&r->x, &p->x);
  fe_sqr(&r->y, &p->y);
#ifdef AFFINE_COORDINATES
  r->z = p->z;
#else
  fe_sqr(&r->z, &p->z);
#endif
}

// By Horner's rule, where `step` multiplies by the radix. The group's order is above 2^width, unless width is 2.
INLINE void sum_digits_var(point *r, const affine *p, const int8_t *digits, unsigned length, unsigned width,
                           void (*step)(point *r, const point *p)) {
  static affine table[MAX_ODD_MULTIPLES];
  table[0] = *p;
  if (width > 2) {
    point start;
    point_from_affine(&start, p);
    point_odd_multiples(table, 1U << (width - 2), &start, fe_inv);
    note_table(AFFINE_ELEMENTS << (width - 2));
  }

  *r = (point){0};
  for (unsigned i = length; i-- > 0;) {
    if (i + 1 < length)
      step(r, r);
    if (digits[i] > 0) {
      point_add_mixed_var(r, r, &table[digits[i] / 2]);
    } else if (digits[i] < 0) {
      affine negated;
      affine_negate_if(&negated, ~0U, &table[-digits[i] / 2]);
      point_add_mixed_var(r, r, &negated);
    }
  }
}

void multiply_wide_naf_var(point *r, const affine *p, const number *k, unsigned width) {
  int8_t digits[NAF_DIGITS];
  // In a group too small for the table, the digits are those of the plain NAF.
  width = order.bits > width ? width : 2;
  sum_digits_var(r, p, digits, recode_naf_var(digits, k, width), width, point_double);
}

void multiply_signed_window_var(point *r, const affine *p, const number *k) {
  multiply_wide_naf_var(r, p, k, 5);
}

void multiply_tau_digits_var(point *r, const affine *p, const int8_t *digits, unsigned length, unsigned width) {
  sum_digits_var(r, p, digits, length, width, apply_tau);
}
