#include "lab/today/study.h"

// The endomorphisms act as multiplications by constants only in the subgroup, so the test for membership cannot use
// them.
status affine_check_var(const affine *p) {
  if (!affine_is_on_curve(p))
    return STATUS_NOT_ON_CURVE;
  point product;
  multiply_binary_var(&product, p, &order.n);
  return point_is_identity_var(&product) ? STATUS_OK : STATUS_NOT_IN_SUBGROUP;
}
