// special_cases.h where two affine operands get no formula of their own: in affine coordinates, where every z is 1
// already, and in characteristic two, where the papers do not count this case.
#include "lab/group/special_cases.h"

void point_add_affine_pair(point *r, const point *p, const affine *q) {
  point_add_mixed(r, p, q);
}
