// k p = k1 p + k2 (lambda p) by Shamir's trick, on the halves' bits or on their joint sparse form.
#include "lab/group/special_cases.h"
#include "lab/multiply/paper_methods.h"
#include "multiply/glv.h"

// As lambda has order 3, neither p + q nor p - q is an exceptional case for q = ±lambda p.
static void sum_of_pair(point *r, const affine *p, const affine *q) {
  point_from_affine(r, p);
  point_add_affine_pair(r, r, q);
}

// Makes p + q and p - q affine with one inversion.
static void sum_and_difference(affine *sum, affine *difference, const affine *p, const affine *q) {
  point projective[2];
  affine_negate_if(difference, ~0U, q);
  sum_of_pair(&projective[0], p, q);
  sum_of_pair(&projective[1], p, difference);
#ifdef AFFINE_COORDINATES
  point_to_affine(sum, &projective[0]);
  point_to_affine(difference, &projective[1]);
#else
  fe inverse, z_inverse;
  fe_mul(&inverse, &projective[0].z, &projective[1].z);
  fe_inv(&inverse, &inverse);
  fe_mul(&z_inverse, &inverse, &projective[1].z);
  point_scale(sum, &projective[0], &z_inverse);
  fe_mul(&z_inverse, &inverse, &projective[0].z);
  point_scale(difference, &projective[1], &z_inverse);
#endif
}

static OUTLINED void multiply_halves(point *r, const affine *p, const number *k, bool joint_sparse_form) {
  signed_number half[2];
  glv_split_nearest(half, k);

  // addend[3 u + v] = u (±p) + v (±lambda p), with the signs of the halves.
  affine table[9], *addend = &table[4];
  glv_map(&addend[1], p, 1);
  affine_negate_if(&addend[1], half[1].negative, &addend[1]);
  affine_negate_if(&addend[3], half[0].negative, p);
  recoding digits[2];
  if (joint_sparse_form) {
    recode_jsf_var(digits, &half[0].magnitude, &half[1].magnitude);
    sum_and_difference(&addend[4], &addend[2], &addend[3], &addend[1]);
    for (int i = 1; i <= 4; i++)
      affine_negate_if(&addend[-i], ~0U, &addend[i]);
  } else {
    recode_binary_var(&digits[0], &half[0].magnitude);
    recode_binary_var(&digits[1], &half[1].magnitude);
    sum_of_pair(r, &addend[3], &addend[1]);
    point_to_affine(&addend[4], r);
  }

  note_table((joint_sparse_form ? 8 : 3) * AFFINE_ELEMENTS);
  *r = (point){0};
  for (unsigned i = digits[0].length > digits[1].length ? digits[0].length : digits[1].length; i-- > 0;) {
    int column = 3 * digits[0].digit[i] + digits[1].digit[i];
    if (column != 0)
      point_add_mixed_var(r, r, &addend[column]);
    if (i > 0)
      point_double(r, r);
  }
}

void multiply_glv_var(point *r, const affine *p, const number *k) {
  multiply_halves(r, p, k, false);
}

void multiply_glv_jsf_var(point *r, const affine *p, const number *k) {
  multiply_halves(r, p, k, true);
}
