#include "lab/today/study.h"

// The endomorphisms act as the method expects only in the subgroup, so the test for it does without them.
status affine_check_var(const affine *p) {
  fe xx, yy, left, right;
  fe_sqr(&xx, &p->x);
  fe_sqr(&yy, &p->y);
  fe_mul(&right, &xx, &yy);
  fe_mul(&right, &right, &edwards.d);
  fe_combine(&right, 1, &right, 1, &edwards.one);
  fe_combine(&left, 1, &yy, -1, &xx);
  if (!fe_equal_var(&left, &right))
    return STATUS_NOT_ON_CURVE;
  point product;
  multiply_binary_var(&product, p, &order.n);
  return point_is_identity_var(&product) ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}
